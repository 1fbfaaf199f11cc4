#include "search/prepared/contraction.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace headoff::prepared {
namespace {

// These keep prepare() within its time and memory. Work is counted in edges looked at, so that every
// platform gives up on the same maps.
constexpr std::int64_t mostWork = 40'000'000;
constexpr std::size_t mostTrailPlaces = 3'000'000;
constexpr std::size_t largestCore = 2048;

constexpr int witnessSearchNodes = 16;

// The core's table takes the square of this, which so grows no faster than the graph.
std::size_t coreSizeFor(std::size_t corners) {
  return std::min(
      {corners, largestCore, static_cast<std::size_t>(8 * std::sqrt(static_cast<double>(corners)))});
}

class Contraction {
 public:
  explicit Contraction(CornerGraph& graph)
      : corners_(graph.corners), edges_(graph.edges), costs_(corners_.size(), infinity) {}

  std::optional<Contracted> run() {
    std::vector<NodeId> left(corners_.size());
    for (NodeId node = 0; node < left.size(); ++node) left[node] = node;
    const std::size_t coreSize = coreSizeFor(left.size());
    const std::size_t toTake = left.size() - coreSize;
    std::vector<int> disturbedIn(left.size(), 0);
    std::vector<int> pairs(left.size());
    // A round takes out corners that few ways pass, and no two neighbours, which keeps the hierarchy shallow.
    for (int round = 1, mostPairs = 0; result_.order.size() < toTake; ++round) {
      const std::size_t before = left.size();
      for (const NodeId node : left) {
        if (disturbedIn[node] == round - 1) pairs[node] = tautPairsAt(node);
      }
      std::erase_if(left, [&](NodeId node) {
        if (pairs[node] > mostPairs || disturbedIn[node] == round) return false;
        if (result_.order.size() == toTake || isSpent()) return false;
        for (const Edge& edge : edges_[node]) disturbedIn[edge.to] = round;
        takeOut(node);
        return true;
      });
      work_ += static_cast<std::int64_t>(before);
      if (isSpent()) return std::nullopt;
      const bool tookFew = (before - left.size()) * 12 < before;
      if (tookFew) mostPairs = std::min(mostPairs + 1 + mostPairs / 4, 1 << 30);
    }
    result_.order.insert(result_.order.end(), left.begin(), left.end());
    result_.coreSize = static_cast<int>(coreSize);
    return std::move(result_);
  }

 private:
  bool isSpent() const { return work_ > mostWork || result_.trails.size() > mostTrailPlaces; }

  // A bound on the shortcuts that taking it out would add.
  int tautPairsAt(NodeId node) {
    // Edges set out in at most 16 ways: by one move, or by either of two.
    std::array<MoveSet, 16> ways;
    int wayCount = 0;
    for (const Edge& edge : edges_[node]) {
      if (edgesLeaving_[edge.leaves]++ == 0) ways[wayCount++] = edge.leaves;
    }
    int pairs = 0;
    for (int first = 0; first < wayCount; ++first) {
      const unsigned allowed = corners_[node].opposite(ways[first]);
      int partners = 0;
      for (int second = first + 1; second < wayCount; ++second) {
        partners += (ways[second] & ~allowed) == 0 ? edgesLeaving_[ways[second]] : 0;
      }
      pairs += partners * std::exchange(edgesLeaving_[ways[first]], 0);
    }
    work_ += static_cast<std::int64_t>(edges_[node].size());
    return pairs;
  }

  void takeOut(NodeId node) {
    result_.order.push_back(node);
    const std::vector<Edge>& edges = edges_[node];
    for (const Edge& edge : edges) {
      std::vector<Edge>& theirs = edges_[edge.to];
      *find(theirs, node) = theirs.back();
      theirs.pop_back();
    }
    for (std::size_t first = 0; first < edges.size() && !isSpent(); ++first) {
      const unsigned allowed = corners_[node].opposite(edges[first].leaves);
      targets_.clear();
      for (const Edge& edge : std::span(edges).subspan(first + 1)) {
        if ((edge.leaves & ~allowed) == 0) targets_.push_back(&edge);
      }
      work_ += static_cast<std::int64_t>(edges.size() - first);
      if (targets_.empty()) continue;
      dropWitnessed(edges[first]);
      for (const Edge* target : targets_) addShortcut(edges[first], node, *target);
    }
  }

  // Drops the targets to which the source has another way as cheap. The search for such a witness is breadth
  // first and brief, since missing one only adds a needless shortcut.
  void dropWitnessed(const Edge& source) {
    double* costs = costs_.data();
    const auto dropWithinAnEdge = [&] {
      std::erase_if(targets_,
                    [&](const Edge* target) { return isWithin(target->to, source.cost + target->cost); });
    };
    reached_.assign(1, source.to);
    costs[source.to] = 0;
    for (std::size_t turn = 0, spread = 0; turn < reached_.size() && spread < witnessSearchNodes; ++turn) {
      const NodeId node = reached_[turn];
      if (turn > 0 && !mayLeadToWitness(node, source.cost)) continue;
      ++spread;
      work_ += static_cast<std::int64_t>(edges_[node].size());
      const double here = costs[node];
      for (const Edge& edge : edges_[node]) {
        if (costs[edge.to] == infinity) reached_.push_back(edge.to);
        costs[edge.to] = std::min(costs[edge.to], here + edge.cost);
      }
      if (turn == 0) dropWithinAnEdge();
      if (targets_.empty()) break;
    }
    dropWithinAnEdge();
    for (const NodeId node : reached_) costs[node] = infinity;
  }

  // Whether a straight way on from this node would be cheap enough for a target that has no witness yet.
  bool mayLeadToWitness(NodeId node, double sourceCost) {
    const Cell cell = cellAt(corners_[node].place);
    work_ += static_cast<std::int64_t>(targets_.size());
    return std::ranges::any_of(targets_, [&](const Edge* target) {
      const Cell offset = cellAt(corners_[target->to].place) - cell;
      const int across = std::abs(offset.x);
      const int down = std::abs(offset.y);
      const double least = std::max(across, down) + (sqrt2 - 1) * std::min(across, down);
      const double most = sourceCost + target->cost;
      return costs_[target->to] > most && costs_[node] + least <= most;
    });
  }

  bool isWithin(NodeId target, double most) {
    const double* costs = costs_.data();
    if (costs[target] <= most) return true;
    work_ += static_cast<std::int64_t>(edges_[target].size());
    return std::ranges::any_of(edges_[target],
                               [&](const Edge& edge) { return costs[edge.to] + edge.cost <= most; });
  }

  void addShortcut(const Edge& source, NodeId via, const Edge& target) {
    places_.assign(1, corners_[source.to].place);
    result_.trails.follow(source, corners_[source.to].place, corners_[via].place, places_);
    result_.trails.follow(target, corners_[via].place, corners_[target.to].place, places_);
    const Edge shortcut{source.cost + target.cost, target.to, source.returns, result_.trails.add(places_),
                        target.returns};
    connect(source.to, shortcut);
    connect(target.to, shortcut.reversed(source.to));
  }

  void connect(NodeId from, const Edge& shortcut) {
    std::vector<Edge>& edges = edges_[from];
    if (Edge* dearer = find(edges, shortcut.to)) {
      *dearer = shortcut;
    } else {
      edges.push_back(shortcut);
    }
  }

  Edge* find(std::vector<Edge>& edges, NodeId to) {
    work_ += static_cast<std::int64_t>(edges.size() / 2);
    for (Edge& edge : edges) {
      if (edge.to == to) return &edge;
    }
    return nullptr;
  }

  const std::vector<Corner>& corners_;
  std::vector<std::vector<Edge>>& edges_;
  Contracted result_;
  std::int64_t work_ = 0;  // edges looked at

  // Scratch space.
  std::vector<double> costs_;  // infinity between uses
  std::array<int, 256> edgesLeaving_{};
  std::vector<const Edge*> targets_;
  std::vector<NodeId> reached_;
  std::vector<Place> places_;
};

}  // namespace

void Trails::follow(const Edge& edge, Place from, Place to, std::vector<Place>& places) const {
  if (edge.trail != 0) {
    const Place* trail = &places_[edge.trail + 1];
    const int last = static_cast<int>(places_[edge.trail]) - 1;
    const bool isForwards = trail[0] == from;
    for (int at = 1; at < last; ++at) places.push_back(trail[isForwards ? at : last - at]);
  }
  places.push_back(to);
}

std::uint32_t Trails::add(const std::vector<Place>& places) {
  const auto start = static_cast<std::uint32_t>(places_.size());
  places_.push_back(static_cast<Place>(places.size()));
  places_.insert(places_.end(), places.begin(), places.end());
  return start;
}

std::optional<Contracted> contract(CornerGraph& graph) { return Contraction(graph).run(); }

}  // namespace headoff::prepared
