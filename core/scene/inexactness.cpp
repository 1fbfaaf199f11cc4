#include "base/text.hpp"
#include "search/graph_finder.hpp"

namespace headoff {
namespace {

constexpr const char* greedyInWords =
    "Greedy search follows the heuristic alone, and ignores the cost so far.";

const char* consequenceOf(Mistake mistake) {
  switch (mistake) {
    case Mistake::cheapDiagonals:
      return "Diagonals are counted as 1, but the Euclidean heuristic counts 1.41 for each, so it "
             "overestimates, and zigzags look as cheap as straight lines.";
    case Mistake::overwrite:
      return "A waiting cell takes each new route, even a worse one, so good routes are forgotten.";
    case Mistake::heuristicOnly:
      return "Choosing by the heuristic alone ignores the cost so far: that is greedy search, not A*.";
    default:
      return "Adding across and down before taking the larger gives Manhattan distance, which overestimates "
             "when there are diagonals.";
  }
}

std::string overestimationInWords(const Inexactness& inexactness, double weight) {
  std::string cause = say("A weight of {} makes the heuristic overestimate", weight);
  if (inexactness.missesDiagonals) {
    cause = "Manhattan distance overestimates here: it counts 2 for a diagonal step of 1.41";
    if (weight != 1) cause += say(", with a weight of {}", weight);
  }
  const std::string excess = decimal(100 * (inexactness.factor - 1), inexactness.factor < 1.1 ? 2 : 0);
  return say("{}. The path may cost up to {}% more than the best.", cause, excess);
}

}  // namespace

std::string whyInexact(const Grid& grid, const SearchOptions& options) {
  using Cause = Inexactness::Cause;
  const Inexactness inexactness = inexactnessOf(grid, options);
  switch (inexactness.cause) {
    case Cause::mistake:
      return consequenceOf(options.mistake);
    case Cause::countsDiagonalsAsSteps:
      return "Breadth-first search counts steps, so it takes a diagonal to be as cheap as a straight step.";
    case Cause::countsSteps:
      return "Breadth-first search counts steps, and ignores what each one costs.";
    case Cause::greedy:
      return greedyInWords;
    case Cause::bendsAtCells:
      return "Theta* bends only at cells that it has expanded, so a slightly shorter line may exist.";
    case Cause::keepsToEntrances:
      return "HPA* goes from cluster to cluster only by their entrances, which may lie off the best way.";
    case Cause::overestimates:
      return overestimationInWords(inexactness, options.weight);
    case Cause::none:
      break;
  }
  return "";
}

std::string GraphFinder::whyInexact(const SearchOptions& options) const {
  if (options.algorithm == Algorithm::bfs) {
    return "Breadth-first search counts edges, and ignores what each one costs.";
  }
  if (options.algorithm == Algorithm::greedy) return greedyInWords;
  const std::optional<Overestimate> edge = overestimatedEdge(options);
  if (!edge) return "";
  const std::vector<Graph::Node>& nodes = space_.graph->nodes();
  return say("The heuristic overestimates: it guesses {} from {} to {}, along an edge that costs {}.",
             edge->guess, quote(nodes[edge->from].id), quote(nodes[edge->to].id), edge->cost);
}

}  // namespace headoff
