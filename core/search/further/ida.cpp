#include "search/further/ida.hpp"

#include <algorithm>

namespace headoff {
namespace {

class Deepening {
 public:
  explicit Deepening(const GridProblem& problem)
      : problem_(problem), start_(valuesOf(problem.start(), noNode, 0)), nextBound_(start_.f) {
    cheapest_.open(start_.node, 0, noNode);
  }

  // Expands one node. False once it has taken the goal, or nothing is left within any bound.
  bool step();
  bool hasFound() const { return hasFound_; }
  std::int64_t expanded() const { return expanded_; }
  const NodeTable& round() const { return round_; }

 private:
  NodeValues valuesOf(NodeId node, NodeId parent, double cost) const {
    const double guess = problem_.estimate(node);
    return {node, parent, cost, guess, cost + problem_.options().weight * guess};
  }
  void beginRound();
  void offer(NodeId node, NodeId parent, double cost);

  const GridProblem& problem_;
  NodeValues start_;
  double bound_ = 0;
  double nextBound_;
  NodeTable cheapest_;  // over all rounds, and also beyond the bound
  NodeTable round_;
  std::vector<NodeValues> stack_;
  std::int64_t expanded_ = 0;
  bool hasFound_ = false;
};

void Deepening::beginRound() {
  bound_ = std::exchange(nextBound_, infinity);
  round_.clear();
  round_.open(start_.node, 0, noNode);
  stack_.push_back(start_);
}

void Deepening::offer(NodeId node, NodeId parent, double cost) {
  SearchObserver* observer = problem_.observer();
  const double before = round_.cost(node);
  if (cost >= before || cost > cheapest_.cost(node)) {
    if (observer != nullptr) observer->onSkip(node, parent, cost, Skip::noBetter);
    return;
  }
  cheapest_.open(node, cost, parent);
  const NodeValues values = valuesOf(node, parent, cost);
  if (values.f > bound_) {
    nextBound_ = std::min(nextBound_, values.f);
    problem_.remark(Remark::beyondBound, values);
    return;
  }
  round_.open(node, cost, parent);
  stack_.push_back(values);
  if (observer != nullptr) observer->onRelax(values, before);
}

bool Deepening::step() {
  while (!stack_.empty() && stack_.back().g > round_.cost(stack_.back().node)) stack_.pop_back();
  const bool beginsRound = stack_.empty();
  if (beginsRound && nextBound_ == infinity) return false;
  if (beginsRound) beginRound();

  const NodeValues taken = stack_.back();
  stack_.pop_back();
  round_.close(taken.node);
  ++expanded_;
  if (problem_.observer() != nullptr) problem_.observer()->onPop(taken);
  if (beginsRound) problem_.remark(Remark::bound, {taken.node, noNode, 0, 0, bound_});
  hasFound_ = taken.node == problem_.goal();
  if (hasFound_) return false;

  const auto older = std::ssize(stack_);
  problem_.forEachStep(taken.node, Sense::forwards,
                       [&](NodeId next, double cost) { offer(next, taken.node, taken.g + cost); });
  // The most promising goes on top.
  std::sort(stack_.begin() + older, stack_.end(), [](const NodeValues& a, const NodeValues& b) {
    if (a.f != b.f) return a.f > b.f;
    return a.g != b.g ? a.g < b.g : a.node > b.node;
  });
  return true;
}

}  // namespace

Request<Finding> searchByDeepening(const GridProblem& problem) {
  Deepening search(problem);
  Finding finding;
  while (!finding.gaveUp && search.step()) {
    finding.gaveUp = search.expanded() * problem.priceOfANode() >= mostExpansionsOfIda;
    co_await Spend{problem.priceOfANode()};
  }
  finding.expanded = search.expanded();
  finding.trace(problem, search.round());
  if (!search.hasFound()) co_return finding;
  for (NodeId node = problem.goal(); node != noNode; node = search.round().parent(node)) {
    finding.path.push_back(problem.cellOf(node));
  }
  std::ranges::reverse(finding.path);
  co_return finding;
}

}  // namespace headoff
