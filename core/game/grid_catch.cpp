#include "game/grid_catch.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/sort.hpp"
#include "game/bounding_box.hpp"
#include "game/grid_ray.hpp"
#include "mesh/mesh_path.hpp"

namespace headoff::game {
namespace {

constexpr double edgeSlack = 1e-9;

// A stretch of the target's route at one velocity.
struct Stretch {
  Vec start;
  Vec velocity;
  double from;
  double until;

  Vec at(double time) const { return start + velocity * (time - from); }

  // Keeps the part within the rectangle. False if that is nothing.
  bool clip(Vec least, Vec most) {
    double enters = from;
    for (const auto axis : {&Vec::x, &Vec::y}) {
      const double toLeast = least.*axis - edgeSlack - start.*axis;
      const double toMost = most.*axis + edgeSlack - start.*axis;
      const double pace = velocity.*axis;
      if (pace == 0 && (toLeast > 0 || toMost < 0)) return false;
      if (pace == 0) continue;
      enters = std::max(enters, from + (pace > 0 ? toLeast : toMost) / pace);
      until = std::min(until, from + (pace > 0 ? toMost : toLeast) / pace);
    }
    start = at(enters);
    from = enters;
    return from <= until;
  }

  // When it is first inside a circle whose radius is `radius` at time 0, and grows at `speed`.
  double firstWithin(Vec centre, double radius, double speed) const {
    const double earliest = std::max(from, -radius / speed);
    const double range = std::max(0.0, radius + speed * earliest);
    const Vec offset = at(earliest) - centre;
    const double a = dot(velocity, velocity) - speed * speed;
    const double b = dot(offset, velocity) - speed * range;
    const double c = dot(offset, offset) - range * range;
    double wait = 0;
    if (c > 0) {
      const double discriminant = b * b - a * c;
      const double divisor = std::sqrt(std::max(discriminant, 0.0)) - b;
      if (discriminant < -1e-14 * b * b || divisor <= 0) return infinity;
      wait = c / divisor;
    }
    return earliest + wait <= until ? earliest + wait : infinity;
  }
};

std::vector<RoutePoint> routeOf(const Target& target, const Terrain& terrain) {
  if (!target.route.empty()) return target.route;
  const double speed = length(target.velocity);
  if (speed == 0) return {{target.at, 0}};
  const Vec beyond =
      target.at + target.velocity * ((terrain.grid().width() + terrain.grid().height()) / speed);
  const CellTest blocks = [&](Cell cell) { return !terrain.canStand(cell); };
  const Vec stop = firstHit(target.at, beyond, blocks).value_or(RayHit{beyond, {}}).at;
  return {{target.at, 0}, {stop, distance(target.at, stop) / speed}};
}

class CatchGuide : public FloodGuide {
 public:
  struct Catch {
    double time = infinity;
    Vec point;
    std::optional<Cell> lastCell;  // none when it goes straight there
  };

  CatchGuide(Terrain& terrain, const Chase& chase, Cell start)
      : terrain_(terrain), chase_(chase), component_(terrain.componentOf(start)) {
    const std::vector<RoutePoint> route = routeOf(chase.target, terrain);
    RoutePoint last{route.front().at, 0};
    for (const RoutePoint& next : route) addLeg(std::exchange(last, next), next);
    addLeg({last.at, std::max(last.time, 0.0)}, {last.at, infinity});
    sortAll(index_);
  }

  bool mayCatch() const { return !passes_.empty(); }
  const Catch& best() const { return best_; }

  double estimate(Cell cell) const override { return near_.costFrom(cell, terrain_); }

  bool settle(Cell cell, double cost) override {
    const double toGo = estimate(cell);
    if (cost + toGo > chase_.speed * best_.time + chase_.reach * dearestRate()) return true;
    if (toGo == 0 && tryFrom(cell, cell.centre(), cost)) best_.lastCell = cell;
    return false;
  }

  // From `root`, in that cell, to the target in it or a step away. True if that is the best so far.
  bool tryFrom(Cell cell, Vec root, double cost) {
    const double before = best_.time;
    tryPasses(cell, root, cost, terrain_.grid().costAt(cell));
    for (int move = 0; move < terrain_.grid().rules().moves; ++move) {
      const Cell next = cell + moveOffsets[move];
      const double step = terrain_.canStand(next) ? terrain_.stepCost(cell, next) : infinity;
      if (step < infinity) tryPasses(next, root, cost, step / length(moveOffsets[move].centre()));
    }
    return best_.time < before;
  }

 private:
  double dearestRate() const { return terrain_.dearestCost(); }

  void addLeg(const RoutePoint& from, const RoutePoint& to) {
    constexpr std::size_t mostPasses = 4000000;
    if (to.time <= from.time || to.time < 0) return;
    const Grid& grid = terrain_.grid();
    const Vec half{0.5, 0.5};
    Stretch leg{from.at, (to.at - from.at) / (to.time - from.time), from.time, to.time};
    if (leg.from < 0) leg = {leg.at(0), leg.velocity, 0, to.time};
    if (!leg.clip(Vec{} - half, Cell{grid.width(), grid.height()}.centre() - half)) return;
    for (const Cell cell : cellsTouched(leg.start, leg.until < infinity ? leg.at(leg.until) : leg.start)) {
      Stretch pass = leg;
      if (!terrain_.canStand(cell) || terrain_.componentOf(cell) != component_) continue;
      if (!pass.clip(cell.centre() - half, cell.centre() + half)) continue;
      index_.push_back(static_cast<std::uint64_t>(grid.indexOf(cell)) << 32 | passes_.size());
      passes_.push_back(pass);
      near_.add(cell - Cell{1, 1});
      near_.add(cell + Cell{1, 1});
    }
    if (passes_.size() > mostPasses) refuseOverLimit("target.route", "is past the limit of 4,000,000 cells.");
  }

  void tryPasses(Cell cell, Vec root, double cost, double rate) {
    const auto key = static_cast<std::uint64_t>(terrain_.grid().indexOf(cell));
    // An obstacle's difficulty does not stretch the reach.
    const double headStart = chase_.reach * std::min(rate, dearestRate()) - cost;
    auto entry = std::lower_bound(index_.begin(), index_.end(), key << 32);
    for (; entry != index_.end() && *entry >> 32 == key; ++entry) {
      const Stretch& pass = passes_[*entry & UINT32_MAX];
      const double time = pass.firstWithin(root, headStart / rate, chase_.speed / rate);
      if (time < best_.time) best_ = {time, pass.at(time), std::nullopt};
    }
  }

  Terrain& terrain_;
  const Chase& chase_;
  int component_;
  std::vector<Stretch> passes_;       // each within one cell
  std::vector<std::uint64_t> index_;  // a cell above the number of a pass through it, sorted
  BoundingBox near_;                  // round the cells from which a last step may begin
  Catch best_;
};

}  // namespace

Cell footingAt(const Terrain& terrain, Vec at) {
  for (const Vec nudge : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    const Cell cell = nearestCell(at - nudge * edgeSlack);
    if (terrain.canStand(cell)) return cell;
  }
  return nearestCell(at);
}

Interception catchOnGrid(Terrain& terrain, GridFlood& flood, const Chase& chase) {
  const Cell start = footingAt(terrain, chase.from);
  Interception result{.basis = Basis::earliestOnGrid};
  if (!terrain.canStand(start)) return {.status = PathStatus::startBlocked, .basis = result.basis};
  CatchGuide guide(terrain, chase, start);
  if (!guide.mayCatch()) return result;

  guide.tryFrom(start, chase.from, 0);
  flood.begin(terrain, {.caution = 0}, guide);
  flood.addStart(start, terrain.grid().costAt(start) * distance(chase.from, start.centre()));
  terrain.mobility().forEachStep(start, [&](Cell next, double cost) {
    flood.addStart(next,
                   cost * distance(chase.from, next.centre()) / distance(start.centre(), next.centre()));
  });
  flood.run();

  const CatchGuide::Catch& best = guide.best();
  if (best.time == infinity) return result;
  result.status = PathStatus::found;
  result.time = best.time;
  result.point = best.point;
  std::vector<Vec> stops{chase.from};
  if (best.lastCell) {
    for (const Cell cell : flood.pathTo(*best.lastCell).waypoints) stops.push_back(cell.centre());
  }
  stops.push_back(best.point);
  result.waypoints = navmesh::pathThrough(stops).waypoints;
  return result;
}

}  // namespace headoff::game
