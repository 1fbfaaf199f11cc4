#include "mesh/cone_search.hpp"

namespace headoff::navmesh {

struct ConeSearch::Viewer {
  ConeSearch& search;
  Vec at;
  double cost;

  [[gnu::always_inline]] void enter(int polygon, const Cone& cone) const {
    if (search.soughtIn_[polygon] != search.searches_) return;
    const double ending = search.costOfEnding(polygon, cone, cost);
    if (ending < infinity) search.offer(goalNode, ending);
  }

  void see(int index) const {
    const Corner& corner = search.mesh_.corners()[index];
    if (turnAt(corner, at) != 0) search.offer(nodeOfCorner(index), cost + distance(at, corner.at));
  }

  [[gnu::always_inline]] void pass(const Cone& cone) const {
    const int polygon = search.mesh_.sides()[cone.side].polygon;
    const bool isDeadEnd = search.mesh_.polygons()[polygon].exit == cone.side;
    if (!isDeadEnd || search.leadsIn_[polygon] == search.searches_) search.cones_.push_back(cone);
  }
};

struct ConeSearch::Space {
  ConeSearch& search;

  static bool isGoal(NodeId node) { return node == goalNode; }

  double estimate(NodeId node) const {
    if (const Cone* cone = search.coneOf(node)) return search.estimateThrough(*cone);
    return node == goalNode ? 0 : search.estimateFrom(search.rootOf(node));
  }

  void expand(Expansion from, auto reach) const {
    const NodeId root = search.findSuccessors(from);
    for (const Offer& offer : search.offers_) reach(offer.node, offer.cost, root);
  }
};

const Cone* ConeSearch::coneOf(NodeId node) const {
  return node >= firstConeNode() ? &cones_[node - firstConeNode()] : nullptr;
}

Vec ConeSearch::rootOf(NodeId node) const {
  if (const Cone* cone = coneOf(node)) return cone->root;
  return node == startNode ? start_.at : mesh_.corners()[node - nodeOfCorner(0)].at;
}

void ConeSearch::forget() {
  ++searches_;
  cones_.clear();
  // The estimates are consistent, so reopening could gain only rounding errors.
  loop_.reset({.reopens = false, .bucketWidth = mesh_.polygons().empty() ? 0 : mesh_.bounds().size() / 4096});
  state_ = SearchState::exhausted;
}

void ConeSearch::seekIn(int polygon) {
  soughtIn_[polygon] = searches_;
  while (mesh_.polygons()[polygon].exit != none && leadsIn_[polygon] != searches_) {
    leadsIn_[polygon] = searches_;
    polygon = mesh_.sides()[mesh_.sides()[mesh_.polygons()[polygon].exit].twin].polygon;
  }
}

void ConeSearch::launch(const Place& start) {
  start_ = start;
  Space space{*this};
  loop_.addStart(space, startNode);
  state_ = SearchState::searching;
}

bool ConeSearch::advance(Budget& budget) {
  Space space{*this};
  if (state_ == SearchState::searching) state_ = loop_.advance(space, budget);
  return state_ != SearchState::searching;
}

NodeId ConeSearch::findSuccessors(const Expansion& from) {
  offers_.clear();
  const std::size_t firstNew = cones_.size();
  Viewer viewer{*this, rootOf(from.node), from.cost};
  if (from.node == startNode) {
    for (const int polygon : start_.polygons) lookAround(mesh_, polygon, start_.at, {}, viewer);
  } else if (from.node < firstConeNode()) {
    const Turn turn{from.node - nodeOfCorner(0), rootOf(from.parent), from.cost};
    if (!followKnownLines(turn)) lookRound(mesh_, mesh_.corners()[turn.corner], turn.behind, viewer);
  } else {
    lookAcross(mesh_, Cone(*coneOf(from.node)), viewer);
  }
  // A lone cone is followed at once, which spares the open list.
  while (cones_.size() == firstNew + 1) {
    const Cone cone = cones_.back();
    cones_.pop_back();
    lookAcross(mesh_, cone, viewer);
  }
  for (std::size_t index = firstNew; index < cones_.size(); ++index) {
    offer(firstConeNode() + static_cast<NodeId>(index), from.cost);
  }
  return from.node < firstConeNode() ? from.node : from.parent;
}

MeshPath ConeSearch::pathBetween(Vec from, Vec to) const {
  const std::vector<NodeId> nodes = loop_.pathTo(goalNode);
  std::vector<Vec> points{from};
  for (std::size_t index = 1; index + 1 < nodes.size(); ++index) points.push_back(rootOf(nodes[index]));
  points.push_back(to);
  MeshPath path = pathThrough(points);
  path.expanded = expanded();
  return path;
}

}  // namespace headoff::navmesh
