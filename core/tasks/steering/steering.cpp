#include "tasks/steering/steering.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "tasks/steering/crowds.hpp"

namespace headoff {
namespace {

constexpr double waypointReach = 0.25;
constexpr double restingDistance = 0.02;
constexpr double patience = 8;  // seconds without progress before it is stuck

// Everyone's place at one instant, shared by all the bodies that think then.
class SharedView {
 public:
  const Neighbourhood& at(const Stage& stage) {
    if (time_ == stage.now() && revision_ == stage.revision()) return everyone_;
    time_ = stage.now();
    revision_ = stage.revision();
    everyone_.startWithAgents(stage, time_);
    if (const Crowds* crowds = stage.systemAtOnce<Crowds>()) crowds->addMembersTo(everyone_);
    everyone_.sort();
    return everyone_;
  }

 private:
  Neighbourhood everyone_;
  double time_ = -1;
  int revision_ = 0;
};

// Follows a path as a body with mass: by seek, or by seek and then arrive at the last waypoint.
class Steering : public Cloneable<Steering, Behaviour> {
 public:
  explicit Steering(const Value& task)
      : goal_(task["to"].cell()),
        search_(readSearchOptions(task)),
        build_(readBuild(task)),
        arrives_(task["steering"].text() == "arrive") {
    traits_ = {.isFreeBody = true,
               .size = search_.size,
               .yields = task["avoidance"].text() == "orca",
               .destination = goal_};
  }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    const Vec at = stage.positionOf(self);
    const Walls walls(stage.mobilityOf(self));
    if (needsPath(stage, at, walls)) {
      search_.abilities = self.abilities;
      const std::optional<PathResult> path = stage.findPathAtOnce(self, nearestCell(at), goal_, search_);
      if (!path) return {};
      if (!path->hasPath()) return failure(path->status);
      adopt(stage, self, *path);
    }
    self.pose.width = 2 * build_.radius;
    passWaypoints(at, walls);
    const double remaining = distance(at, waypoints_[next_]) + lengthAfter(next_);
    if (arrives_ && remaining < restingDistance &&
        isSlowEnoughToStop(self.plan.velocityBefore(stage.now()))) {
      return Next::finish(Outcome::arrived,
                          say("Slows down and comes to rest on {} at {} s.", goal_, stage.now()));
    }
    if (isStuck(stage.now(), remaining, self.speed)) {
      return Next::finish(Outcome::stuck, say("Has been {} cells from its goal for {} s, with no way past.",
                                              remaining, stage.now() - progressAt_));
    }
    move(stage, self, walls);
    return Next::nextTick();
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
    if (!self.running() || waypoints_.empty()) return;
    const Vec at = stage.positionOf(self);
    std::vector<Vec> ahead{at};
    ahead.insert(ahead.end(), waypoints_.begin() + next_, waypoints_.end());
    overlay.add(Form::line, Role::path, "Path", ahead);
    constexpr double arrowSeconds = 0.35;
    overlay.add(Form::arrows, Role::predicted, "Wanted velocity", {at, at + wanted_ * arrowSeconds});
    overlay.add(Form::arrows, Role::detail, "Velocity",
                {at, at + self.plan.velocityAfter(stage.now()) * arrowSeconds});
  }

  std::optional<Score> score(const Stage& stage, const Agent& self) const override {
    const Waypoint start = stage.trackOf(self).front();
    SearchOptions straightest{.algorithm = Algorithm::theta, .abilities = self.abilities};
    straightest.caution = 0;
    Score score{.method = arrives_ ? "arrive" : "seek"};
    score.best = start.time +
                 stage.referenceFinder().find(nearestCell(start.at), goal_, straightest).cost / self.speed;
    if (self.outcome == Outcome::arrived) {
      score.value = self.outcomeTime;
      score.verdict =
          say("At rest after {} s; without mass or neighbours it would take {} s.", score.value, score.best);
    } else if (!self.running()) {
      score.verdict = self.why;
    } else {
      score.verdict =
          overshoots_ > 0 ? say("Never settles: overshoot {} and counting.", overshoots_) : "On its way.";
    }
    return score;
  }

 private:
  bool needsPath(const Stage& stage, Vec at, const Walls& walls) const {
    if (waypoints_.empty() || stamp_ != stage.grid().stamp()) return true;
    // Others may have pushed it round a corner. That is looked for once in each cell.
    return nearestCell(at) != cell_ && !walls.isClear(at, waypoints_[next_], build_.radius / 4);
  }

  static Next failure(PathStatus status) {
    if (status == PathStatus::startBlocked)
      return Next::finish(Outcome::stuck, "Cannot move: a wall covers it.");
    return Next::finish(Outcome::noPath, status == PathStatus::goalBlocked
                                             ? "No path: the goal is in a wall."
                                             : "No path: the goal is walled off.");
  }

  void adopt(Stage& stage, Agent& self, const PathResult& path) {
    std::vector<Vec> waypoints;
    for (const Cell cell : path.waypoints) waypoints.push_back(cell.centre());
    const bool isNews = waypoints_.empty() || stamp_ != stage.grid().stamp();
    if (isNews) {
      stage.explain(self, "plan",
                    say("Steers by {} along a path of cost {}, turning at up to {} cells/s².",
                        arrives_ ? "seek and arrive" : "seek", path.cost, build_.acceleration));
      leastRemaining_ = infinity;
    }
    waypoints_ = std::move(waypoints);
    next_ = 0;
    stamp_ = stage.grid().stamp();
  }

  // A waypoint is passed on reaching it, or from nearby as soon as the one after it is in plain reach.
  void passWaypoints(Vec at, const Walls& walls) {
    cell_ = nearestCell(at);
    for (; next_ + 1 < waypoints_.size(); ++next_) {
      const double gap = distance(at, waypoints_[next_]);
      if (gap > waypointReach && (gap > 1.2 || !walls.isClear(at, waypoints_[next_ + 1], build_.radius)))
        break;
    }
  }

  double lengthAfter(std::size_t index) const {
    double total = 0;
    for (; index + 1 < waypoints_.size(); ++index)
      total += distance(waypoints_[index], waypoints_[index + 1]);
    return total;
  }

  bool isSlowEnoughToStop(Vec velocity) const {
    return length(velocity) <= build_.acceleration * tickSeconds;
  }

  bool isStuck(double now, double remaining, double speed) {
    const bool orbits = overshoots_ > 0 && !arrives_;
    if (orbits || remaining < leastRemaining_ - std::min(0.05, remaining / 10)) {
      leastRemaining_ = remaining;
      progressAt_ = now;
    }
    return now - progressAt_ > patience + 1 / speed + speed / build_.acceleration;
  }

  void move(Stage& stage, Agent& self, const Walls& walls) {
    const Vec at = stage.positionOf(self);
    const Vec toWaypoint = waypoints_[next_] - at;
    const bool isLast = next_ + 1 == waypoints_.size();
    const double topSpeed = self.speed / stage.grid().tile(cell_).cost;
    // One cell, unless the body is too fast or too heavy to stop in that.
    const double slowingDistance = std::max(1.0, topSpeed * topSpeed / build_.acceleration);
    // Any faster, and it could not take the bend, but would orbit the waypoint.
    const double turningSpeed = isLast ? infinity : std::sqrt(build_.acceleration * (1 + length(toWaypoint)));
    wanted_ = unit(toWaypoint) * std::min(topSpeed, turningSpeed);
    if (isLast && arrives_) wanted_ = wanted_ * std::min(1.0, length(toWaypoint) / slowingDistance);

    const Neighbourhood& everyone = stage.scratch<SharedView>().at(stage);
    const double end = stage.nextTickTime();
    const Disc moved = advanceDisc(everyone, self.index, build_, wanted_, topSpeed, walls, end - stage.now());
    stage.follow(self, Route({{at, stage.now()}, {moved.at, end}}));
    stage.budget() -= 10;

    const bool overshot =
        isLast && !arrives_ && length(toWaypoint) < 1 && dot(toWaypoint, waypoints_[next_] - moved.at) <= 0;
    if (overshot && ++overshoots_ == 1) {
      stage.explain(self, "overshoot",
                    say("Reaches {} at {} cells/s and runs past it, since seek never slows down.", goal_,
                        length(moved.velocity)));
    }
  }

  Cell goal_;
  SearchOptions search_;
  Build build_;
  bool arrives_;
  std::vector<Vec> waypoints_;
  std::size_t next_ = 0;
  std::uint64_t stamp_ = 0;
  Cell cell_;
  Vec wanted_;
  double leastRemaining_ = infinity;
  double progressAt_ = 0;
  int overshoots_ = 0;
};

}  // namespace

void addSteering(TaskType& go) {
  go.params.push_back(
      Param::choice("steering", "Makes it a free body with mass, instead of a grid walker.", {},
                    {{"arrive", "Slows down as it nears the goal, and stops on it.", buildParams()},
                     {"seek", "Always wants full speed, so it wobbles round the goal.", buildParams()}}));
  go.make = [walker = go.make](const Value& task) -> std::unique_ptr<Behaviour> {
    return task.has("steering") ? std::make_unique<Steering>(task) : walker(task);
  };
}

}  // namespace headoff
