#include "mesh/interception.hpp"

#include "base/sort.hpp"
#include "mesh/raycast.hpp"

namespace headoff::navmesh {

std::vector<Waypoint> routeUntilWall(const Mesh& mesh, Vec at, Vec velocity) {
  if (length(velocity) == 0 || mesh.polygons().empty()) return {{at, 0}};
  const Vec beyond = at + unit(velocity) * (2 * mesh.bounds().size());
  const Vec stop = raycast(mesh, at, beyond).value_or(WallHit{beyond, {}}).at;
  return {{at, 0}, {stop, distance(at, stop) / length(velocity)}};
}

bool InterceptionSearch::Leg::clip(Vec point, Vec along, double slack) {
  const double margin = cross(along, start - point) + slack * length(along);
  const double gain = cross(along, velocity);
  if (gain == 0) return margin >= 0;
  const double crossing = from - margin / gain;
  if (gain < 0) until = std::min(until, crossing);
  if (gain > 0 && crossing > from) {
    start = at(crossing);
    from = crossing;
  }
  return from <= until;
}

Interception InterceptionSearch::find(const Pursuer& pursuer, const std::vector<Waypoint>& route) {
  begin(pursuer, route);
  Budget budget = unlimitedBudget;
  advance(budget);
  return result();
}

void InterceptionSearch::begin(const Pursuer& pursuer, const std::vector<Waypoint>& route) {
  const Place start = mesh().locate(pursuer.at);
  pursuer_ = pursuer;
  isStartBlocked_ = start.polygons.empty();
  legs_.clear();
  index_.clear();
  ground_ = {};
  best_ = {{}, infinity};
  forget();
  Waypoint last{route.front().at, 0};
  for (const Waypoint& next : route) {
    addLeg(last, next, start);
    last = next;
  }
  addLeg({last.at, std::max(last.time, 0.0)}, {last.at, infinity}, start);
  sortAll(index_);
  if (!legs_.empty()) launch(start);
}

void InterceptionSearch::addLeg(const Waypoint& from, const Waypoint& to, const Place& start) {
  if (to.time <= from.time || to.time < 0) return;
  Leg whole{from.at, (to.at - from.at) / (to.time - from.time), from.time, to.time};
  if (whole.from < 0) whole = {whole.at(0), whole.velocity, 0, to.time};
  for (const int polygon : mesh().polygonsAlong(from.at, to.at)) {
    Leg leg = whole;
    bool isInside = statusBetween(mesh(), start, {{}, {polygon}}) == PathStatus::found;
    for (int side = mesh().polygons()[polygon].firstSide; isInside && side < mesh().sidesEnd(polygon);
         ++side) {
      const Vec corner = mesh().sides()[side].from;
      isInside = leg.clip(corner, mesh().endOf(side) - corner, mesh().tolerance() / 4);
    }
    if (!isInside) continue;
    seekIn(polygon);
    ground_.add(leg.start);
    if (leg.until < infinity) ground_.add(leg.at(leg.until));
    index_.push_back(static_cast<std::uint64_t>(polygon) << 32 | legs_.size());
    legs_.push_back(leg);
  }
}

double InterceptionSearch::firstCatchOn(const Leg& leg, Vec root, double rootCost) const {
  const double speed = pursuer_.speed;
  const double earliest = std::max(leg.from, (rootCost - pursuer_.reach) / speed);
  const double range = std::max(speed * earliest + pursuer_.reach - rootCost, 0.0);
  const Vec offset = leg.at(earliest) - root;
  // |offset + velocity × wait| = range + speed × wait
  const double a = dot(leg.velocity, leg.velocity) - speed * speed;
  const double b = dot(offset, leg.velocity) - speed * range;
  const double c = dot(offset, offset) - range * range;
  double wait = 0;
  if (c > 0) {
    // A window of a single instant must survive rounding.
    const double discriminant = b * b - a * c;
    const double divisor = std::sqrt(std::max(discriminant, 0.0)) - b;
    if (discriminant < -1e-14 * b * b || divisor <= 0) return infinity;
    wait = c / divisor;
  }
  return earliest + wait <= leg.until ? earliest + wait : infinity;
}

double InterceptionSearch::costOfEnding(int polygon, const Cone& cone, double rootCost) {
  const auto first =
      std::lower_bound(index_.begin(), index_.end(), static_cast<std::uint64_t>(polygon) << 32);
  const auto costAt = [&](double time) { return pursuer_.speed * time + pursuer_.reach; };
  double cheapest = infinity;
  for (auto entry = first; entry != index_.end() && *entry >> 32 == polygon; ++entry) {
    Leg leg = legs_[*entry & UINT32_MAX];
    const auto clip = [&](const Limit& limit) {
      return leg.clip(cone.root, (limit.through - cone.root) * limit.keeps, mesh().tolerance() / 4);
    };
    if (!clip(cone.right) || !clip(cone.left)) continue;
    const double time = firstCatchOn(leg, cone.root, rootCost);
    if (costAt(time) >= costAt(best_.time)) continue;
    best_ = {leg.at(time), time};
    cheapest = costAt(time);
  }
  return cheapest;
}

double InterceptionSearch::estimateThrough(const Cone& cone) const {
  const auto [right, left] = intervalOf(mesh(), cone);
  Bounds interval;
  interval.add(right);
  interval.add(left);
  const double through = distance(cone.root, nearestOnSegment(right, left, cone.root));
  return std::max(through + interval.distanceTo(ground_), estimateFrom(cone.root));
}

Interception InterceptionSearch::result() const {
  if (hasFound()) return {best_.time, pathBetween(pursuer_.at, best_.at)};
  const PathStatus status = isStartBlocked_ ? PathStatus::startBlocked : PathStatus::unreachable;
  return {infinity, {.status = status, .expanded = expanded()}};
}

}  // namespace headoff::navmesh
