#include "search/further/bidirectional.hpp"

namespace headoff {
namespace {

// The cheapest cell so far that both sides have reached.
struct Meeting {
  NodeId node = noNode;
  double cost = infinity;
};

// The search from one end.
struct Side {
  Side(const GridProblem& question, Sense way, Meeting& meeting)
      : problem(question), sense(way), best(meeting) {
    loop.reset(problem.ordering());
    loop.addStart(*this, sense == Sense::forwards ? problem.start() : problem.goal());
    loop.setObserver(problem.observer());
  }

  double estimate(NodeId node) const { return problem.estimate(node, sense); }
  static bool isGoal(NodeId /*node*/) { return true; }
  bool hasExpanded(NodeId node) const { return loop.costTo(node) < infinity && loop.nodes().isClosed(node); }

  void expand(Expansion from, auto reach) {
    problem.forEachStep(from.node, sense, [&](NodeId next, double step) {
      if (loop.costTo(next) == infinity) ++waiting;
      reach(next, from.cost + step);
      const double whole = loop.costTo(next) + other->loop.costTo(next);
      if (whole >= best.cost) return;
      best = {next, whole};
      problem.remark(Remark::meeting, {next, from.node, whole, 0, whole});
    });
  }

  const GridProblem& problem;
  Sense sense;
  Meeting& best;
  const Side* other = nullptr;
  BestFirst loop;
  int waiting = 1;
  double lastCost = 0;  // of the node that it took last
};

bool isBlind(const GridProblem& problem) {
  const SearchOptions& options = problem.options();
  return options.weight == 0 || (options.heuristic == Heuristic::zero && options.ownHeuristic == nullptr);
}

// Takes one node. False once the best meeting is known to be the cheapest, or that there is none.
bool takeTurn(Side& side) {
  const GridProblem& problem = side.problem;
  const NodeId node = takeNext(side.loop, side);
  if (node == noNode) return false;
  if (side.sense == Sense::backwards) problem.remark(Remark::backwards, {node, noNode, 0, 0, 0});
  --side.waiting;
  side.lastCost = side.loop.costTo(node);
  // Without a heuristic, what remains is at least as far as the other side has spread.
  const double remains =
      isBlind(problem) ? side.other->lastCost : problem.options().weight * side.estimate(node);
  if (side.lastCost + remains >= side.best.cost) return false;
  // The other side knows the best way on from there, provided that its heuristic is consistent.
  const bool isKnownOnwards = side.other->hasExpanded(node) && problem.options().ownHeuristic == nullptr;
  if (!isKnownOnwards) side.loop.expandGoal(side);
  return true;
}

}  // namespace

Request<Finding> searchFromBothEnds(const GridProblem& problem) {
  Meeting best;
  if (problem.start() == problem.goal()) best = {problem.start(), 0};
  Side forwards(problem, Sense::forwards, best);
  Side backwards(problem, Sense::backwards, best);
  forwards.other = &backwards;
  backwards.other = &forwards;
  while (takeTurn(backwards.waiting < forwards.waiting ? backwards : forwards)) {
    co_await Spend{problem.priceOfANode()};
  }

  Finding finding{.expanded = forwards.loop.expanded() + backwards.loop.expanded()};
  finding.trace(problem, forwards.loop.nodes());
  finding.trace(problem, backwards.loop.nodes());
  if (best.node == noNode) co_return finding;
  std::vector<NodeId> nodes = forwards.loop.pathTo(best.node);
  const std::vector<NodeId> rest = backwards.loop.pathTo(best.node);
  nodes.insert(nodes.end(), rest.rbegin() + 1, rest.rend());
  finding.path = problem.cellsOf(nodes);
  co_return finding;
}

}  // namespace headoff
