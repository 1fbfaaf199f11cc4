#include "base/log.hpp"
#include "motion/probing/detour.hpp"
#include "motion/probing/stuck_detector.hpp"

namespace headoff {
namespace {

constexpr int sidestepsForMovers = 2;
constexpr int lapsAmongMovers = 3;
constexpr double pauseBetweenLaps = 0.5;

// The cell after that many straight steps along the line from one cell to another.
Cell cellAlong(Cell from, Cell to, int steps) {
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t all = across + std::abs(to.y - from.y);
  const int x = all == 0 ? 0 : static_cast<int>((2 * across * steps + all) / (2 * all));
  const int y = steps - x;
  return from + Cell{to.x < from.x ? -x : x, to.y < from.y ? -y : y};
}

int stepsBetween(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// Lumelsky and Stepanov's Bug2. It feels its way along a wall from cell to cell, with the wall on its right,
// until it is back on the line to the goal and nearer than it was.
class Bug2 : public Cloneable<Bug2, ProbeMethod> {
 public:
  explicit Bug2(const ProbeSettings& settings)
      : detour_(settings.widenings), stuckDetector_(settings.mostObstructions) {}

  Request<Course> steer(const ProbeContext& context) override {
    const Vec at = context.body().at;
    stuckDetector_.noteProgress(context, distance(at, context.goal));
    if (const auto& stuck = stuckDetector_.stuck()) return Course::end(ProbeOutcome::stuck, *stuck);
    if (context.now < waitUntil_) return Course{at};
    if (!lap_) return Course{detour_.next(context).value_or(context.goal)};
    const Vec endOfStep = lap_->step.to.centre();
    if (at != endOfStep || context.controller.committed()) return Course{endOfStep};
    return followWall(context, *lap_);
  }

  void obstructed(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame) override {
    detour_.drop();
    if (!frame.saysGoRound()) {
      if (!lap_) stuckDetector_.noteObstruction(context.body().at, hit.solid);
      return;
    }
    const Vec at = context.body().at;
    const std::optional<Cell> start = nearestFreeCentre(context);
    // Among things that stand still it always gets nearer in the end, so only the unexpected counts.
    const bool isUnexpected = lap_ || !start || hit.solid.moves || start == lastStart_;
    if (isUnexpected) stuckDetector_.noteObstruction(at, hit.solid);
    lap_.reset();
    // A mover is no wall to follow, unless it stays in the way.
    if (hit.solid.moves && stuckDetector_.obstructions() <= sidestepsForMovers) {
      detour_.plan(context, hit, frame, context.goal, stuckDetector_.obstructions());
      return;
    }
    lastStart_ = start;
    if (!start) {
      waitUntil_ = context.now + pauseBetweenLaps;
      return;
    }
    lap_ = Lap{.start = *start,
               .goal = nearestCell(context.goal),
               .step = {*start, {}},
               .terrain = context.terrainStamp,
               .revision = context.revision};
    trail_ = {};
    trail_.push(at);
    context.record(probe_reason::FollowsWall{frame.reading, distance(at, context.goal)});
  }

  void forgetWay() override {
    detour_.drop();
    lap_.reset();
  }

  ProbeWorkings workings(Vec at, Vec goal, double now) const override {
    ProbeWorkings workings = detour_.workings(at, now);
    workings.lineToGoal = {lap_ ? lap_->start.centre() : at, goal};
    if (!lap_) return workings;
    for (std::size_t i = 0; i < trail_.size(); ++i) workings.wallFollowed.push_back(trail_[i]);
    workings.wallFollowed.push_back(at);
    workings.hits.insert(workings.hits.end(), wallHits_.begin(), wallHits_.end());
    workings.misses.insert(workings.misses.end(), {at, lap_->step.to.centre()});
    return workings;
  }

 private:
  struct Step {
    Cell to;
    Cell way;
    bool operator==(const Step&) const = default;
  };
  struct Lap {
    Cell start;
    Cell goal;
    Step step;
    std::uint64_t terrain;
    int revision;
    int steps = 0;
    Step first{};
    Step landmark{};  // Brent's cycle finding, for a wall that goes away while it is being followed
    std::optional<Solid> mover{};

    bool isOnLineAndNearer(Cell cell) const {
      const int along = stepsBetween(start, cell);
      if (along == 0) return cell == goal;
      return along <= stepsBetween(start, goal) && cellAlong(start, goal, along) == cell;
    }
  };

  static std::optional<Cell> nearestFreeCentre(const ProbeContext& context) {
    const Vec at = context.body().at;
    std::optional<Cell> best;
    for (const Cell offset : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell cell = nearestCell(at) + offset;
      if (best && distance(at, cell.centre()) >= distance(at, best->centre())) continue;
      if (!context.controller.testWalk(context.caster, cell.centre())) best = cell;
    }
    return best;
  }

  bool isClear(const ProbeContext& context, Lap& lap, Cell way) {
    const Vec here = lap.step.to.centre();
    const std::optional<Hit> hit = context.controller.testWalk(context.caster, here + way.centre());
    if (!hit) return true;
    if (hit->solid.moves) lap.mover = hit->solid;
    wallHits_.insert(wallHits_.end(), {here, here + way.centre() * 0.7});
    return false;
  }

  Course followWall(const ProbeContext& context, Lap& lap) {
    const Cell here = lap.step.to;
    trail_.push(here.centre());
    wallHits_.clear();
    if (lap.isOnLineAndNearer(here)) return leaveWall(context, lap.steps);
    // It tries the wall's side first, then turns away from it. At the start, the wall is ahead on the line.
    const Cell last = lap.step.way;
    Cell way = lap.steps == 0 ? cellAlong(lap.start, lap.goal, 1) - here : Cell{-last.y, last.x};
    for (int turns = 0; !isClear(context, lap, way); ++turns) {
      if (turns == 3) return endLap(context, lap);
      way = {way.y, -way.x};
    }
    lap.step = {here + way, way};
    if (lap.steps == 0) {
      lap.first = lap.step;
    } else if (lap.step == lap.first) {
      return endLap(context, lap);
    } else if (lap.step == lap.landmark) {
      return startAfresh(context);
    }
    ++lap.steps;
    const bool isPowerOfTwo = (lap.steps & (lap.steps - 1)) == 0;
    if (isPowerOfTwo) lap.landmark = lap.step;
    return {lap.step.to.centre()};
  }

  Course leaveWall(const ProbeContext& context, int steps) {
    if (steps > 1) context.record(probe_reason::LeavesWall{steps, distance(context.body().at, context.goal)});
    lap_.reset();
    fruitlessLaps_ = 0;
    return {context.goal};
  }

  Course startAfresh(const ProbeContext& context) {
    lap_.reset();
    waitUntil_ = context.now + pauseBetweenLaps;
    return {context.body().at};
  }

  // A lap proves that there is no path only if nothing changed on the way round.
  Course endLap(const ProbeContext& context, const Lap& lap) {
    if (lap.goal != nearestCell(context.goal) || lap.terrain != context.terrainStamp) {
      return startAfresh(context);
    }
    const bool certain = !lap.mover && lap.revision == context.revision;
    if (!certain) {
      ++fruitlessLaps_;
      if (fruitlessLaps_ < lapsAmongMovers) return startAfresh(context);
    }
    if (lap.mover) {
      return Course::end(ProbeOutcome::stuck,
                         probe_reason::MoverSpoiltLaps{lap.start, fruitlessLaps_, *lap.mover});
    }
    return Course::end(ProbeOutcome::noPath, probe_reason::FullLap{lap.start, lap.steps});
  }

  Detour detour_;
  StuckDetector stuckDetector_;
  std::optional<Lap> lap_;
  std::optional<Cell> lastStart_;
  int fruitlessLaps_ = 0;
  double waitUntil_ = 0;
  Log<Vec> trail_;
  std::vector<Vec> wallHits_;  // the ends of the probes that hit at the last cell
};

}  // namespace

std::unique_ptr<ProbeMethod> makeBug2(const ProbeSettings& settings) {
  return std::make_unique<Bug2>(settings);
}

}  // namespace headoff
