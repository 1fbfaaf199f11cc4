#include "mesh/cone_search.hpp"

namespace headoff::navmesh {

struct ConeSearch::Viewer {
  ConeSearch& search;
  Vec at;
  double cost;
  double tolerance = search.mesh_.tolerance();
  const Side* sides = search.mesh_.sides().data();
  const double* shortestTo = search.shortestTo_.data() + 1;

  [[gnu::always_inline]] void enter(int polygon, const Cone& cone) const {
    if (search.soughtIn_[polygon] != search.searches_) return;
    const double ending = search.costOfEnding(polygon, cone, cost);
    if (ending < infinity) search.offer(goalNode, ending);
  }

  [[gnu::always_inline]] void see(int index) const {
    const Corner& corner = search.mesh_.corners()[index];
    const double way = cost + distance(at, corner.at);
    if (search.improves(index, way) && turnAt(corner, at) != 0) search.offer(nodeOfCorner(index), way);
  }

  [[gnu::always_inline]] void pass(const Cone& cone) const {
    const Side& side = sides[cone.side];
    if (side.opensDeadEnd && search.leadsIn_[side.polygon] != search.searches_) return;
    if (!isBeaten(cone, side, sides[side.next])) search.cones_.push_back(cone);
  }

  // Whether all of its interval is reached sooner by way of an end of its side (Xin and Wang, 2009).
  [[gnu::always_inline]] bool isBeaten(const Cone& cone, const Side& left, const Side& right) const {
    const Vec toLeft = left.from - at;
    const Vec toRight = right.from - at;
    const Vec along = toRight - toLeft;
    // Compares the two ways to the interval's far end, scaled and squared to spare a division and a root.
    const auto isBeatenBy = [&](const Side& end, Vec toEnd, const Limit& farLimit) {
      const Vec ray = farLimit.through - at;
      const double part = cross(ray, toEnd);
      const double whole = cross(along, ray);
      const Vec direct = toEnd * whole + along * part;
      const double headStart = shortestTo[end.corner] + tolerance - cost;
      const double round = headStart * std::abs(whole) + left.length * std::abs(part);
      return dot(direct, direct) > round * std::abs(round);
    };
    if (!isBeatenBy(left, toLeft, cone.right) && !isBeatenBy(right, toRight, cone.left)) return false;
    // Where the side is seen almost edge on, rounding could put the interval anywhere.
    return cross(toRight, toLeft) > 1e-4 * std::abs(dot(toRight, toLeft));
  }
};

struct ConeSearch::Space {
  ConeSearch& search;

  static bool isGoal(NodeId node) { return node == goalNode; }

  double estimate(NodeId node) const { return search.estimateOf(node); }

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
  return node == startNode ? origin_.at : mesh_.corners()[node - nodeOfCorner(0)].at;
}

double ConeSearch::estimateOf(NodeId node) const {
  if (const Cone* cone = coneOf(node)) return estimateThrough(*cone);
  return node == goalNode ? 0 : estimateFrom(rootOf(node));
}

void ConeSearch::forget() {
  ++searches_;
  cones_.clear();
  for (const int corner : cornersSeen_) shortestTo_[corner + 1] = infinity;
  cornersSeen_.clear();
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
  origin_ = start;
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
  latest_ = from;
  offers_.clear();
  const std::size_t firstNew = cones_.size();
  Viewer viewer{*this, rootOf(from.node), from.cost};
  if (from.node == startNode) {
    for (const int polygon : origin_.polygons) lookAround(mesh_, polygon, origin_.at, viewer);
  } else if (from.node < firstConeNode()) {
    const Turn turn{from.node - nodeOfCorner(0), rootOf(from.parent), from.cost};
    const bool isShortest = turn.cost <= viewer.shortestTo[turn.corner];
    if (isShortest && !followKnownLines(turn))
      lookRound(mesh_, mesh_.corners()[turn.corner], turn.behind, viewer);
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
