#include "fleet/lacam.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <unordered_map>

#include "base/sort.hpp"
#include "fleet/pibt.hpp"

namespace headoff::fleet {
namespace {

// What a configuration costs besides the moves of its agents, in moves.
constexpr int overheadOfAStep = 16;
// In nodes of a plain search.
constexpr int costOfAMove = 3;

int longestDistance(Problem& problem) {
  int longest = 0;
  for (int agent = 0; agent < problem.size(); ++agent) {
    longest = std::max(longest, problem.distance(agent, problem.starts()[agent]));
  }
  return longest;
}

class Lacam {
 public:
  Lacam(Problem& problem, Random& random);
  Request<JointResult> run(std::int64_t mostMoves);

 private:
  struct Node {
    Configuration places;
    const Node* parent;
    int step;
    int epoch;  // the last step at which outsiders held anybody up; a wait for them is no repetition
    int away = 0;
    std::vector<int> order;  // by priority: the longer away from its goal, the earlier
    unsigned salt = 0;
    // Which move is fixed for each of the first agents in order. It counts up like an odometer.
    std::vector<std::uint8_t> choices;
    bool isFresh = true;
  };

  Node* reach(const Configuration& places, const Node* parent, int epoch);
  bool isGoal(const Node& node) const { return node.away == 0 && node.step >= goalsFreeFrom_; }
  Neighbours movesOf(const Node& node, int level);
  FixedMove fixedMove(const Node& node, int level);
  bool clashes(const Node& node);
  bool fixNextMoves(Node& node);
  Node* successorOf(const Node& node);
  void breakStall(std::vector<Node*>& stack);
  JointResult resultAt(const Node& last, FleetSnag::Kind snag) const;

  Problem& problem_;
  Random& random_;
  Pibt pibt_;
  std::vector<int> ranking_;  // settles ties of priority
  int goalsFreeFrom_ = 0;
  bool wasHeldUp_ = false;
  bool drawsPriorities_ = false;  // for the next new node
  int stalls_ = 0;
  std::deque<Node> nodes_;
  std::unordered_multimap<std::uint64_t, Node*> known_;
  std::vector<FixedMove> fixed_;
};

Lacam::Lacam(Problem& problem, Random& random)
    : problem_(problem), random_(random), pibt_(problem, random), ranking_(problem.size()) {
  std::iota(ranking_.begin(), ranking_.end(), 0);
  const auto keyOf = [&](int agent) {
    return std::pair(-problem.distance(agent, problem.starts()[agent]), agent);
  };
  sortAll(ranking_, [&](int a, int b) { return keyOf(a) < keyOf(b); });
  for (int agent = 0; problem.outsiders() != nullptr && agent < problem.size(); ++agent) {
    if (problem.goalOf(agent) == noVertex) continue;
    const int free = problem.outsiders()->freeFrom(problem.floor().cellOf(problem.goalOf(agent)));
    if (free < never) goalsFreeFrom_ = std::max(goalsFreeFrom_, free);
  }
}

Lacam::Node* Lacam::reach(const Configuration& places, const Node* parent, int epoch) {
  auto hash = static_cast<std::uint64_t>(epoch);
  for (const Vertex place : places) hash = (hash + place) * 0x9e3779b97f4a7c15ULL + (hash >> 32U);
  const auto [first, end] = known_.equal_range(hash);
  for (auto entry = first; entry != end; ++entry) {
    if (entry->second->epoch == epoch && entry->second->places == places) return entry->second;
  }
  Node& node = nodes_.emplace_back(Node{places, parent, parent != nullptr ? parent->step + 1 : 0, epoch});
  known_.emplace(hash, &node);
  node.salt = random_.below(1 << 30);
  node.order.reserve(places.size());
  for (const int agent : parent != nullptr ? parent->order : ranking_) {
    if (!problem_.isHome(agent, places[agent])) node.order.push_back(agent);
  }
  node.away = static_cast<int>(node.order.size());
  if (std::exchange(drawsPriorities_, false)) random_.shuffle(node.order);
  for (const Promotion& promotion : pibt_.promotions()) {
    const auto over = std::ranges::find(node.order, promotion.over);
    const auto agent = std::find(over, node.order.end(), promotion.agent);
    if (agent != node.order.end()) std::rotate(over, agent, agent + 1);
  }
  for (const int agent : ranking_) {
    if (problem_.isHome(agent, places[agent])) node.order.push_back(agent);
  }
  return &node;
}

Neighbours Lacam::movesOf(const Node& node, int level) {
  const Vertex here = node.places[node.order[level]];
  Neighbours moves = problem_.floor().exits(here);
  moves.add(here);
  return moves;
}

FixedMove Lacam::fixedMove(const Node& node, int level) {
  const Neighbours moves = movesOf(node, level);
  const auto first = static_cast<int>(scramble(node.salt + level) % moves.size());
  return {node.order[level], moves[(first + node.choices[level]) % moves.size()]};
}

// Whether the last of the fixed moves is ruled out, by itself or by those before it.
bool Lacam::clashes(const Node& node) {
  const FixedMove last = fixed_.back();
  const Vertex from = node.places[last.agent];
  if (problem_.distance(last.agent, last.to) == never) return true;
  if (last.to != from && problem_.isTaken(last.to, node.step + 1)) return true;
  return std::any_of(fixed_.begin(), fixed_.end() - 1, [&](const FixedMove& other) {
    return other.to == last.to || (other.to == from && node.places[other.agent] == last.to);
  });
}

// No moves at first, then each move of the first agent, then of the first two, and so on. False at the end.
bool Lacam::fixNextMoves(Node& node) {
  fixed_.clear();
  if (std::exchange(node.isFresh, false)) return true;
  std::vector<std::uint8_t>& choices = node.choices;
  const auto lastLevel = [&] { return static_cast<int>(choices.size()) - 1; };
  int depth = lastLevel() + 1;
  if (depth > problem_.size()) return false;
  for (int level = 0; level < lastLevel(); ++level) fixed_.push_back(fixedMove(node, level));
  for (bool turns = true;;) {
    while (turns && !choices.empty() && ++choices.back() == movesOf(node, lastLevel()).size())
      choices.pop_back();
    if (choices.empty() && ++depth > problem_.size()) {
      choices.resize(depth);
      return false;
    }
    if (choices.empty() || !turns) choices.push_back(0);
    fixed_.resize(lastLevel());
    fixed_.push_back(fixedMove(node, lastLevel()));
    turns = clashes(node);
    if (!turns && std::ssize(choices) == depth) return true;
  }
}

Lacam::Node* Lacam::successorOf(const Node& node) {
  const int step = node.step + 1;
  if (!pibt_.advance(node.places, step, node.order, fixed_)) return nullptr;
  const bool waits = pibt_.wasHeldUp() || (node.away == 0 && step <= goalsFreeFrom_);
  wasHeldUp_ = wasHeldUp_ || waits;
  const bool isNews = waits && step <= problem_.outsiders()->horizon();
  return reach(pibt_.result(), &node, isNews ? step : node.epoch);
}

// A few agents can block each other for ever while the rest keep making new configurations. New priorities
// usually end that, and otherwise a new start does. The stack is kept, so the search stays complete.
void Lacam::breakStall(std::vector<Node*>& stack) {
  constexpr int stallsBeforeRestart = 4;
  drawsPriorities_ = true;
  if (++stalls_ % stallsBeforeRestart == 0) stack.push_back(&nodes_.front());
}

Request<JointResult> Lacam::run(std::int64_t mostMoves) {
  using Kind = FleetSnag::Kind;
  const int movesInAStep = problem_.size() + overheadOfAStep;
  const std::size_t bytesOfANode = 160 + 2 * sizeof(int) * problem_.size();
  std::vector<Node*> stack{reach(problem_.starts(), nullptr, 0)};
  const Node* best = stack.back();
  const int patience = longestDistance(problem_) + 32;
  int fewestAway = best->away;  // since the last stall
  int withoutProgress = 0;
  for (std::int64_t moves = 0; !stack.empty(); moves += movesInAStep) {
    Node& node = *stack.back();
    if (isGoal(node)) co_return resultAt(node, Kind::none);
    if (node.away < best->away) best = &node;
    if (moves >= mostMoves) co_return resultAt(*best, Kind::outOfMoves);
    if (problem_.isTooLarge(nodes_.size() * bytesOfANode)) co_return resultAt(*best, Kind::outOfMemory);
    withoutProgress = node.away < fewestAway ? 0 : withoutProgress + 1;
    fewestAway = std::min(fewestAway, node.away);
    if (withoutProgress > patience && !pibt_.wasHeldUp() && node.away > 0) {
      breakStall(stack);
      fewestAway = never;
    } else if (!fixNextMoves(node)) {
      stack.pop_back();
    } else if (Node* next = successorOf(node); next != nullptr && next != &node) {
      stack.push_back(next);
    }
    co_await Spend{Budget{costOfAMove} * movesInAStep + problem_.takeWork()};
  }
  // Other timings among outsiders were not all tried, so that proves nothing.
  co_return resultAt(*best, wasHeldUp_ ? Kind::outOfMoves : Kind::exhausted);
}

JointResult Lacam::resultAt(const Node& last, FleetSnag::Kind snag) const {
  JointResult result{snag, std::vector<Path>(problem_.size()), static_cast<int>(nodes_.size())};
  for (const Node* node = &last; node != nullptr; node = node->parent) {
    for (int agent = 0; agent < problem_.size(); ++agent) {
      Path& path = result.paths[agent];
      const bool staysOn = path.size() == 1 && path.back() == node->places[agent];
      if (!staysOn) path.push_back(node->places[agent]);
    }
  }
  for (Path& path : result.paths) std::ranges::reverse(path);
  return result;
}

}  // namespace

std::int64_t usualMostMoves(Problem& problem) {
  return 4'000'000 + std::int64_t{20} * longestDistance(problem) * (problem.size() + overheadOfAStep);
}

Request<JointResult> searchJointly(Problem& problem, Random& random, std::int64_t mostMoves) {
  Lacam search(problem, random);
  co_return co_await search.run(mostMoves);
}

}  // namespace headoff::fleet
