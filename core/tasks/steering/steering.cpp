#include "tasks/steering/steering.hpp"

#include "base/text.hpp"
#include "motion/steering/path_follower.hpp"
#include "motion/steering/progress_timer.hpp"
#include "scene/search_settings.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

// In search nodes.
constexpr Budget costOfAMove = 10;

struct SteeringSettings {
  explicit SteeringSettings(const Value& task)
      : goal(task["to"].cell()),
        mode(task["steering"].text() == "arrive" ? SteeringMode::arrive : SteeringMode::seek),
        disc(readDiscSettings(task)),
        search(readSearchOptions(task)) {}

  Cell goal;
  SteeringMode mode;
  DiscSettings disc;
  SearchOptions search;
};

// Everyone's place at one instant, shared by all the bodies that think then.
class SharedView {
 public:
  const NeighbourGrid& at(const Stage& stage) {
    if (time_ == stage.now() && revision_ == stage.revision()) return everyone_;
    time_ = stage.now();
    revision_ = stage.revision();
    gatherDiscs(stage, time_, everyone_);
    return everyone_;
  }

 private:
  NeighbourGrid everyone_;
  double time_ = -1;
  int revision_ = 0;
};

Next failureOf(PathStatus status) {
  if (status == PathStatus::startBlocked)
    return Next::finish(Outcome::stuck, "Cannot move: a wall covers it.");
  if (status == PathStatus::goalBlocked)
    return Next::finish(Outcome::noPath, "No path: the goal is in a wall.");
  return Next::finish(Outcome::noPath, "No path: the goal is walled off.");
}

// The `go` task of a body with mass.
class SteeredBody : public Cloneable<SteeredBody, Behaviour> {
 public:
  explicit SteeredBody(const Value& task) : settings_(task), follower_(settings_.mode, settings_.disc) {
    traits_ = {.isFreeBody = true,
               .size = settings_.search.size,
               .yields = settings_.disc.yields(),
               .destination = settings_.goal};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    const bool isFirstThought = !follower_.hasPath();
    if (isFirstThought) start_ = {stage.positionOf(self), stage.now()};
    const Next next = co_await planAndMove(stage, self);
    // The map may change in every tick, so only the final score heeds that.
    const bool hasEnded = next.outcome != Outcome::running;
    const bool isBaselineStale = baselineStamp_ != stage.grid().stamp();
    if (isFirstThought || (hasEnded && isBaselineStale)) co_await findBaseline(stage, self);
    co_return next;
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    overlay.add(Form::markers, Role::goal, "Goal", {settings_.goal.centre()});
    if (!self.running() || !follower_.hasPath()) return;
    const Vec at = stage.positionOf(self);
    std::vector<Vec> ahead = follower_.waypointsAhead();
    ahead.insert(ahead.begin(), at);
    overlay.add(Form::line, Role::path, "Path", ahead);
    constexpr double arrowSeconds = 0.35;
    const Vec velocity = self.plan.velocityAfter(stage.now());
    overlay.add(Form::arrows, Role::predicted, "Wanted velocity", {at, at + wanted_ * arrowSeconds});
    overlay.add(Form::arrows, Role::detail, "Velocity", {at, at + velocity * arrowSeconds});
  }

  Request<std::optional<Score>> score(const Stage& /*stage*/, const Agent& self) const override {
    Score score{.method = arrives() ? "arrive" : "seek", .best = baseline_};
    if (self.outcome == Outcome::arrived) {
      score.value = self.outcomeTime;
      score.verdict =
          say("At rest after {} s; without mass or neighbours it would take {} s.", score.value, score.best);
    } else if (!self.running()) {
      score.verdict = self.why;
    } else if (overshoots_ > 0) {
      score.verdict = say("Never settles: overshoot {} and counting.", overshoots_);
    } else {
      score.verdict = "On its way.";
    }
    return score;
  }

 private:
  bool arrives() const { return settings_.mode == SteeringMode::arrive; }

  Request<> findBaseline(Stage& stage, const Agent& self) {
    SearchOptions straightest{.algorithm = Algorithm::theta, .abilities = self.abilities};
    straightest.caution = 0;
    PathFinder& finder = stage.finder();
    finder.begin(nearestCell(start_.at), settings_.goal, straightest);
    co_await finder;
    baseline_ = start_.time + finder.result().cost / self.speed;
    baselineStamp_ = stage.grid().stamp();
    co_return {};
  }

  Request<Next> planAndMove(Stage& stage, Agent& self) {
    const Vec at = stage.positionOf(self);
    const Walls walls(stage.mobilityOf(self));
    const bool isMapNew = !follower_.hasPath() || pathStamp_ != stage.grid().stamp();
    if (isMapNew || follower_.hasLostPath(at, walls)) {
      settings_.search.abilities = self.abilities;
      const PathResult path =
          co_await stage.findPath(self, nearestCell(at), settings_.goal, settings_.search);
      if (!path.hasPath()) co_return failureOf(path.status);
      adopt(path, stage.grid());
      if (isMapNew) announce(stage, self, path);
    }
    co_return followPath(stage, self, walls);
  }

  void adopt(const PathResult& path, const Grid& grid) {
    std::vector<Vec> waypoints;
    for (const Cell cell : path.waypoints) waypoints.push_back(cell.centre());
    follower_.follow(std::move(waypoints));
    if (pathStamp_ != grid.stamp()) progress_.reset();
    pathStamp_ = grid.stamp();
  }

  void announce(Stage& stage, Agent& self, const PathResult& path) const {
    stage.explain(self, "plan",
                  say("Steers by {} along a path of cost {}, turning at up to {} cells/s².",
                      arrives() ? "seek and arrive" : "seek", path.cost, settings_.disc.acceleration));
  }

  Next followPath(Stage& stage, Agent& self, const Walls& walls) {
    const double now = stage.now();
    const Vec at = stage.positionOf(self);
    self.pose.width = 2 * settings_.disc.radius;
    follower_.passWaypoints(at, walls);
    if (follower_.hasArrived(at, self.plan.velocityBefore(now), tickSeconds)) {
      return Next::finish(Outcome::arrived,
                          say("Slows down and comes to rest on {} at {} s.", settings_.goal, now));
    }
    const double remaining = follower_.remainingFrom(at);
    progress_.note(now, remaining);
    const bool orbitsGoal = overshoots_ > 0;
    if (!orbitsGoal && progress_.isStuck(now, self.speed, settings_.disc.acceleration)) {
      return Next::finish(Outcome::stuck, say("Has been {} cells from its goal for {} s, with no way past.",
                                              remaining, progress_.secondsWithoutProgress(now)));
    }
    move(stage, self, walls);
    return Next::nextTick();
  }

  void move(Stage& stage, Agent& self, const Walls& walls) {
    const Vec at = stage.positionOf(self);
    const double topSpeed = self.speed / stage.grid().tile(nearestCell(at)).cost;
    wanted_ = follower_.wantedVelocity(at, topSpeed);
    const NeighbourGrid& everyone = stage.scratch<SharedView>().at(stage);
    const double end = stage.nextTickTime();
    const TimeStep step{end - stage.now(), tickSeconds};
    const Disc moved = advanceDisc(everyone, self.index, settings_.disc, wanted_, topSpeed, walls, step);
    stage.follow(self, Route({{at, stage.now()}, {moved.at, end}}));
    stage.charge(costOfAMove);

    if (!follower_.overshoots(at, moved.at)) return;
    ++overshoots_;
    if (overshoots_ > 1) return;
    stage.explain(self, "overshoot",
                  say("Reaches {} at {} cells/s and runs past it, since seek never slows down.",
                      settings_.goal, length(moved.velocity)));
  }

  SteeringSettings settings_;
  PathFollower follower_;
  ProgressTimer progress_;
  std::uint64_t pathStamp_ = 0;
  Vec wanted_;
  int overshoots_ = 0;

  Waypoint start_;
  double baseline_ = infinity;  // when it would arrive without mass or neighbours
  std::uint64_t baselineStamp_ = 0;
};

}  // namespace

void addSteering(TaskType& go) {
  go.params.push_back(
      Param::choice("steering", "Makes it a free body with mass, instead of a grid walker.", {},
                    {{"arrive", "Slows down as it nears the goal, and stops on it.", discParams()},
                     {"seek", "Always wants full speed, so it wobbles round the goal.", discParams()}}));
  go.make = [walker = go.make](const Value& task) -> std::unique_ptr<Behaviour> {
    if (task.has("steering")) return std::make_unique<SteeredBody>(task);
    return walker(task);
  };
}

}  // namespace headoff
