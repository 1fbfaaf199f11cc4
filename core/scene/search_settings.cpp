#include "scene/search_settings.hpp"

#include <array>

namespace headoff {
namespace {

struct Named {
  const char* name;
  const char* description;
};

// Each list is in the order of its enum.
constexpr std::array<Named, 10> algorithms{{
    {"auto", "The fastest exact method for this map."},
    {"bfs", "Breadth-first: the fewest steps, whatever they cost."},
    {"dijkstra", "Spreads evenly, cheapest first. Exact."},
    {"greedy", "Follows the heuristic alone. Quick, but not exact."},
    {"astar", "A*: cost so far plus the heuristic. Exact unless that overestimates."},
    {"jps", "Jump point search: A* that leaps over open ground, as far as the cost stays the same."},
    {"theta", "Theta*: straight lines at any angle."},
    {"bidirectional", "A* from both ends, until nothing can beat the best meeting. Exact."},
    {"ida", "IDA*: depth first, in rounds that reach ever further. Exact, but it repeats much work."},
    {"hpa", "HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact."},
}};
constexpr std::array<Named, 6> heuristics{{
    {"auto", "Octile with 8 moves, Manhattan with 4, Euclidean for Theta*."},
    {"octile", "The length on open ground, with diagonals."},
    {"euclidean", "The straight line."},
    {"manhattan", "Across plus down. Overestimates when there are diagonals."},
    {"chebyshev", "The longer of across and down."},
    {"zero", "No guess, which makes A* into Dijkstra."},
}};
constexpr std::array<Named, 5> mistakes{{
    {"none", "The search is done right."},
    {"cheap-diagonals", "Diagonal steps cost 1, under a Euclidean heuristic."},
    {"overwrite", "A waiting neighbour takes each new route, even a worse one."},
    {"heuristic-only", "The next node is chosen by its heuristic alone."},
    {"summed-chebyshev", "Chebyshev adds across and down before taking the larger."},
}};

template <std::size_t Count>
std::vector<Option> optionsOf(const std::array<Named, Count>& names) {
  std::vector<Option> options;
  options.reserve(Count);
  for (const Named& named : names) options.push_back({named.name, named.description, {}});
  return options;
}

template <class Enum, std::size_t Count>
Enum readNamed(const Value& value, const std::array<Named, Count>& names) {
  for (std::size_t index = 0; index < Count; ++index) {
    if (value.text() == names[index].name) return static_cast<Enum>(index);
  }
  return Enum{};
}

std::vector<Option> algorithmOptions() {
  std::vector<Option> options = optionsOf(algorithms);
  options[static_cast<int>(Algorithm::hpa)].params = {
      Param::integer("clusterSize", "The side of each cluster.", 10, 2, 64, "cells")};
  return options;
}

}  // namespace

const char* nameOf(Algorithm algorithm) { return algorithms[static_cast<int>(algorithm)].name; }
const char* nameOf(Heuristic heuristic) { return heuristics[static_cast<int>(heuristic)].name; }

Params searchParams() {
  return {
      Param::choice("algorithm", "How the path is searched for.", "auto", algorithmOptions()),
      Param::choice("heuristic", "The guess at the cost that remains.", "auto", optionsOf(heuristics)),
      Param::number("weight", "Multiplies the heuristic. Above 1 is quicker, but not exact.", 1, 0, 1000),
      Param::flag("partial", "Without a path to the goal, go as near to it as possible.", false).advanced(),
      Param::flag("smooth", "Replace runs of steps with straight lines where the way is clear.", false)
          .advanced(),
      Param::integer("size", "The side of the square that the agent covers.", 1, 1, 256, "cells").advanced(),
      Param::number("caution", "What a cell of full danger adds to the search's cost.", 4, 0, 1000)
          .advanced(),
      Param::flag("prepared", "Guide the search with exact costs from landmarks, on maps up to 128 by 128.",
                  false)
          .advanced(),
      Param::choice("mistake", "Makes A* go wrong in a classic way, for teaching.", "none",
                    optionsOf(mistakes))
          .advanced()};
}

Params graphSearchParams() {
  Params params = searchParams();
  params.resize(4);
  params[0].options.resize(static_cast<int>(Algorithm::astar) + 1);
  params[1].options[0].description = "Euclidean, when every node has a position.";
  return params;
}

SearchOptions readSearchOptions(const Value& validated) {
  SearchOptions options;
  options.algorithm = readNamed<Algorithm>(validated["algorithm"], algorithms);
  options.heuristic = readNamed<Heuristic>(validated["heuristic"], heuristics);
  options.mistake = readNamed<Mistake>(validated["mistake"], mistakes);
  options.partial = validated["partial"].flag();
  options.prepared = validated["prepared"].flag();
  options.smooth = validated["smooth"].flag();
  if (validated.has("weight")) options.weight = validated["weight"].number();
  if (validated.has("size")) options.size = validated["size"].integer();
  if (validated.has("caution")) options.caution = validated["caution"].number();
  if (validated.has("clusterSize")) options.clusterSize = validated["clusterSize"].integer();
  return options;
}

}  // namespace headoff
