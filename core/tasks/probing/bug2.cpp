#include <algorithm>

#include "base/text.hpp"
#include "tasks/probing/detour.hpp"
#include "tasks/probing/stuck_detector.hpp"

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
  return from + Cell{to.x < from.x ? -x : x, to.y < from.y ? x - steps : steps - x};
}

int stepsBetween(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// Lumelsky and Stepanov's Bug2. It feels its way along a wall from cell to cell, with the wall on its right,
// until it is back on the line to the goal and nearer than it was.
class Bug2 : public Cloneable<Bug2, Pilot> {
 public:
  explicit Bug2(const Value& task) : detour_(task), patience_(task) {}

  Course steer(const Outing& outing) override {
    const Vec at = outing.body().at;
    patience_.noteProgress(outing, distance(at, outing.goal));
    if (!patience_.complaint().empty()) return Course::giveUp(Outcome::stuck, patience_.complaint());
    if (outing.stage.now() < waitUntil_) return {at};
    if (!lap_) return {detour_.next(outing).value_or(outing.goal)};
    if (at != lap_->step.to.centre() || outing.walker.committed()) return {lap_->step.to.centre()};
    return followWall(outing);
  }

  void obstructed(const Outing& outing, const Hit& hit, const ProbeFrame& frame) override {
    detour_.drop();
    if (frame.verdict != Verdict::goAround) {
      if (!lap_) patience_.noteObstruction(outing, hit.solid);
      return;
    }
    const Vec at = outing.body().at;
    const std::optional<Cell> start = nearestFreeCentre(outing);
    // Among things that stand still it always gets nearer in the end, so only surprises try its patience.
    if (lap_ || !start || hit.solid.moves || start == lastStart_)
      patience_.noteObstruction(outing, hit.solid);
    lap_.reset();
    // A mover is no wall to follow, unless it stays in the way.
    if (hit.solid.moves && patience_.setbacks() <= sidestepsForMovers) {
      detour_.plan(outing, hit, frame, outing.goal, patience_.setbacks());
      return;
    }
    lastStart_ = start;
    if (!start) {
      waitUntil_ = outing.stage.now() + pauseBetweenLaps;
      return;
    }
    lap_ = Lap{.start = *start,
               .goal = nearestCell(outing.goal),
               .step = {*start, {}},
               .terrain = outing.stage.terrain().stamp(),
               .revision = outing.stage.revision()};
    trail_ = {};
    trail_.push(at);
    outing.explain("go-around",
                   say("{}; it follows the wall until it meets its line nearer than {} to the goal.",
                       frame.inWords(), distance(at, outing.goal)));
  }

  void forgetWay() override {
    detour_.drop();
    lap_.reset();
  }

  void draw(const Stage& stage, Vec at, Vec goal, Overlay& overlay) const override {
    detour_.draw(stage, at, overlay);
    overlay.add(Form::line, Role::predicted, "Straight line to the goal",
                {lap_ ? lap_->start.centre() : at, goal});
    if (!lap_) return;
    std::vector<Vec> trail;
    for (std::size_t i = 0; i < trail_.size(); ++i) trail.push_back(trail_[i]);
    trail.push_back(at);
    overlay.add(Form::line, Role::path, "Wall followed", trail);
    overlay.add(Form::segments, Role::bad, "Probe: hit", felt_);
    overlay.add(Form::segments, Role::good, "Probe: miss", {at, lap_->step.to.centre()});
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
  };

  static std::optional<Cell> nearestFreeCentre(const Outing& outing) {
    const Vec at = outing.body().at;
    std::optional<Cell> best;
    for (const Cell offset : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell cell = nearestCell(at) + offset;
      if (best && distance(at, cell.centre()) >= distance(at, best->centre())) continue;
      if (!outing.walker.rehearse(outing.around, cell.centre())) best = cell;
    }
    return best;
  }

  bool isClear(const Outing& outing, Lap& lap, Cell way) {
    const Vec here = lap.step.to.centre();
    const std::optional<Hit> hit = outing.walker.rehearse(outing.around, here + way.centre());
    if (!hit) return true;
    if (hit->solid.moves) lap.mover = hit->solid;
    felt_.insert(felt_.end(), {here, here + way.centre() * 0.7});
    return false;
  }

  Course followWall(const Outing& outing) {
    Lap& lap = *lap_;
    const Cell here = lap.step.to;
    const int along = stepsBetween(lap.start, here);
    trail_.push(here.centre());
    felt_.clear();
    if (along <= stepsBetween(lap.start, lap.goal) && cellAlong(lap.start, lap.goal, along) == here &&
        (along > 0 || here == lap.goal)) {
      return leaveWall(outing);
    }
    // It tries the wall's side first, then turns away from it. At the start, the wall is ahead on the line.
    const Cell last = lap.step.way;
    Cell way = lap.steps == 0 ? cellAlong(lap.start, lap.goal, 1) - here : Cell{-last.y, last.x};
    for (int turns = 0; !isClear(outing, lap, way); ++turns) {
      if (turns == 3) return endLap(outing);
      way = {way.y, -way.x};
    }
    lap.step = {here + way, way};
    if (lap.steps == 0) {
      lap.first = lap.step;
    } else if (lap.step == lap.first) {
      return endLap(outing);
    } else if (lap.step == lap.landmark) {
      return startAfresh(outing);
    }
    ++lap.steps;
    if ((lap.steps & (lap.steps - 1)) == 0) lap.landmark = lap.step;
    return {lap.step.to.centre()};
  }

  Course leaveWall(const Outing& outing) {
    if (lap_->steps > 1) {
      outing.explain("leave-wall",
                     say("Back on its line after {} steps along the wall, now {} from the goal.", lap_->steps,
                         distance(outing.body().at, outing.goal)));
    }
    lap_.reset();
    fruitlessLaps_ = 0;
    return {outing.goal};
  }

  Course startAfresh(const Outing& outing) {
    lap_.reset();
    waitUntil_ = outing.stage.now() + pauseBetweenLaps;
    return {outing.body().at};
  }

  // A lap proves that there is no path only if nothing changed on the way round.
  Course endLap(const Outing& outing) {
    const Lap& lap = *lap_;
    if (lap.goal != nearestCell(outing.goal) || lap.terrain != outing.stage.terrain().stamp()) {
      return startAfresh(outing);
    }
    const bool certain = !lap.mover && lap.revision == outing.stage.revision();
    if (!certain && ++fruitlessLaps_ < lapsAmongMovers) return startAfresh(outing);
    if (lap.mover) {
      return Course::giveUp(Outcome::stuck,
                            say("Stuck at {}: on {} laps, {} or another mover was in the way.", lap.start,
                                fruitlessLaps_, describeObstacle(outing.stage, *lap.mover)));
    }
    return Course::giveUp(
        Outcome::noPath,
        say("No path: a full lap of the wall from {}, {} steps, never met the line nearer the goal.",
            lap.start, lap.steps));
  }

  Detour detour_;
  StuckDetector patience_;
  std::optional<Lap> lap_;
  std::optional<Cell> lastStart_;
  int fruitlessLaps_ = 0;
  double waitUntil_ = 0;
  Log<Vec> trail_;
  std::vector<Vec> felt_;  // the ends of the probes that hit at the last cell
};

}  // namespace

std::unique_ptr<Pilot> makeBug2(const Value& task) { return std::make_unique<Bug2>(task); }

}  // namespace headoff
