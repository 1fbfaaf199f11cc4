#include "search/prepared/hierarchy.hpp"

#include <algorithm>
#include <functional>

namespace headoff::prepared {

Hierarchy::Hierarchy(CornerGraph graph, Contracted contracted)
    : ranks_(graph.corners.size()),
      trails_(std::move(contracted.trails)),
      firstOfCore_(static_cast<NodeId>(ranks_.size()) - contracted.coreSize) {
  std::size_t edgeCount = 0;
  for (NodeId rank = 0; rank < ranks_.size(); ++rank) {
    ranks_[contracted.order[rank]] = rank;
    edgeCount += graph.edges[rank].size();
  }
  nodes_.reserve(ranks_.size() + 1);
  edges_.reserve(edgeCount);
  for (const NodeId corner : contracted.order) {
    nodes_.push_back({graph.corners[corner], static_cast<int>(edges_.size()), 0});
    for (Edge edge : graph.edges[corner]) {
      nodes_.back().waysIn |= graph.corners[corner].opposite(edge.leaves);
      edge.to = ranks_[edge.to];
      edges_.push_back(edge);
    }
  }
  nodes_.push_back({{}, static_cast<int>(edges_.size()), 0});
  graph = {};
  trails_.shrink();

  core_ = CostTable(contracted.coreSize);
  for (NodeId node = firstOfCore_; node < ranks_.size(); ++node) {
    for (const Edge& edge : edgesOf(node))
      core_.addEdge(node - firstOfCore_, edge.to - firstOfCore_, edge.cost);
  }
  core_.close();
  candidates_.resize(contracted.coreSize);
  up_.labels.resize(ranks_.size());
  down_.labels.resize(ranks_.size());
}

void Hierarchy::visit(NodeId node, Climb& climb) {
  climb.visited.push_back(node);
  if (node >= firstOfCore_) return;
  waiting_.push_back(node);
  std::ranges::push_heap(waiting_, std::greater{});
}

[[gnu::always_inline]] inline void Hierarchy::climbFrom(NodeId node, Climb& climb) {
  Label* labels = climb.labels.data();
  const Label here = labels[node];
  if (!mayGoOn(node, here)) return;
  // No cheapest path climbs through a corner that is cheaper to reach from above.
  if (here.parent != noNode) {
    for (const Edge& edge : edgesOf(node)) {
      if (labels[edge.to].cost + edge.cost < here.cost) return;
    }
  }
  const unsigned allowed = nodes_[node].corner.opposite(here.returns);
  const Edge* edges = edges_.data();
  for (std::uint32_t index = nodes_[node].firstEdge, end = nodes_[node + 1].firstEdge; index < end; ++index) {
    const Edge& edge = edges[index];
    if ((edge.leaves & ~allowed) != 0 || here.cost + edge.cost >= labels[edge.to].cost) continue;
    if (labels[edge.to].cost == infinity) visit(edge.to, climb);
    labels[edge.to] = {here.cost + edge.cost, node, index, edge.returns};
  }
}

// Nothing is cheaper than an entrance, so those corners go first. Edges lead only upwards, so in order of
// rank each of the others has its final cost when its turn comes.
void Hierarchy::climb(std::span<const Edge> entrances, Climb& climb) {
  Label* labels = climb.labels.data();
  for (const NodeId node : climb.visited) labels[node].cost = infinity;
  climb.visited.resize(entrances.size());
  for (std::size_t at = 0; at < entrances.size(); ++at) {
    const NodeId node = climb.visited[at] = ranks_[entrances[at].to];
    labels[node] = {entrances[at].cost, noNode, 0, entrances[at].returns};
  }
  for (std::size_t at = 0; at < entrances.size() || !waiting_.empty(); ++at) {
    const NodeId node = at < entrances.size() ? climb.visited[at] : takeLowest();
    if (node < firstOfCore_) climbFrom(node, climb);
  }
  findGates(climb);
}

NodeId Hierarchy::takeLowest() {
  std::ranges::pop_heap(waiting_, std::greater{});
  const NodeId node = waiting_.back();
  waiting_.pop_back();
  return node;
}

// Most corners of the core are as near by way of a nearer one. Leaving them out saves most look-ups across
// it.
void Hierarchy::findGates(Climb& climb) {
  Gate* candidates = candidates_.data();
  std::size_t count = 0;
  for (const NodeId node : climb.visited) {
    const Label& label = climb.labels[node];
    if (node >= firstOfCore_ && mayGoOn(node, label)) candidates[count++] = {label.cost, node - firstOfCore_};
  }
  climb.gates.clear();
  while (count > 0) {
    const Gate nearest = *std::ranges::min_element(candidates, candidates + count, {}, &Gate::cost);
    climb.gates.push_back(nearest);
    const double* onward = core_.costsFrom(nearest.inCore);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < count; ++at) {
      const Gate candidate = candidates[at];
      candidates[kept] = candidate;
      kept += static_cast<std::size_t>(candidate.cost < nearest.cost + onward[candidate.inCore]);
    }
    count = kept;
  }
}

Hierarchy::Crossing Hierarchy::cheapestCrossing() const {
  Crossing best;
  for (const NodeId node : up_.visited) {
    const double cost = up_.labels[node].cost + down_.labels[node].cost;
    if (cost < best.cost) best = {cost, node, node};
  }
  for (const Gate& to : down_.gates) {
    const double* across = core_.costsFrom(to.inCore);
    for (const Gate& from : up_.gates) {
      const double cost = from.cost + across[from.inCore] + to.cost;
      if (cost < best.cost) best = {cost, firstOfCore_ + from.inCore, firstOfCore_ + to.inCore};
    }
  }
  return best;
}

// Like cross(), it carries on from the last of the places.
void Hierarchy::descend(const Climb& climb, NodeId node, std::vector<Place>& places) const {
  for (Label label = climb.labels[node]; label.parent != noNode; label = climb.labels[label.parent]) {
    follow(edges_[label.edge], label.parent, places);
  }
}

void Hierarchy::cross(NodeId from, NodeId to, std::vector<Place>& places) const {
  while (from != to) {
    const double* costs = core_.costsFrom(to - firstOfCore_);
    const auto costBy = [&](const Edge& edge) { return edge.cost + costs[edge.to - firstOfCore_]; };
    const Edge* best = nullptr;
    double least = infinity;
    for (const Edge& edge : edgesOf(from)) {
      if (costBy(edge) >= least) continue;
      least = costBy(edge);
      best = &edge;
      if (least <= costs[from - firstOfCore_]) break;
    }
    from = best->to;
    follow(*best, from, places);
  }
}

std::vector<Place> Hierarchy::find(std::span<const Edge> fromStart, std::span<const Edge> fromGoal) {
  climb(fromStart, up_);
  climb(fromGoal, down_);
  const Crossing crossing = cheapestCrossing();
  if (crossing.cost == infinity) return {};
  constexpr std::size_t usualLength = 256;
  std::vector<Place> places;
  places.reserve(usualLength);
  places.push_back(nodes_[crossing.from].corner.place);
  descend(up_, crossing.from, places);
  std::ranges::reverse(places);
  cross(crossing.from, crossing.to, places);
  descend(down_, crossing.to, places);
  return places;
}

std::size_t Hierarchy::bytes() const {
  constexpr std::size_t perNode = sizeof(NodeId) + sizeof(Node) + 2 * sizeof(Label);
  return ranks_.size() * perNode + edges_.size() * sizeof(Edge) + trails_.size() * sizeof(NodeId) +
         core_.bytes();
}

}  // namespace headoff::prepared
