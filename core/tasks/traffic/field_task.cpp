#include "tasks/traffic/field_task.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "sim/no_path.hpp"
#include "sim/scored_map.hpp"
#include "sim/scoring.hpp"
#include "tasks/traffic/fields.hpp"
#include "tasks/traffic/timetables.hpp"
#include "traffic/occupancy.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

// The part of a path that shut doors leave open now.
std::vector<Cell> untilShutDoor(std::vector<Cell> path, const Mobility& now, const Mobility& opened) {
  const auto isShut = [&](Cell from, Cell to) { return !now.canStep(from, to); };
  const auto last = std::ranges::adjacent_find(path, isShut);
  if (last == path.end()) return path;
  const Cell from = *last;
  const Cell to = *(last + 1);
  path.erase(last + 1, path.end());
  // The doors beside a diagonal step may never be open together, so it takes them one at a time.
  for (const Cell side : {Cell{to.x, from.y}, Cell{from.x, to.y}}) {
    if (!now.canStand(to) || !now.canStep(from, side) || !opened.canStep(side, to)) continue;
    path.push_back(side);
    break;
  }
  return path;
}

class FieldWalker : public Cloneable<FieldWalker, Behaviour> {
 public:
  explicit FieldWalker(const Value& task)
      : goal_(task["to"].cell()),
        sweeps_(task["sweeps"].integer()),
        vanishes_(task["then"].text() == "vanish") {
    traits_ = {.target = task["target"].text()};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    const Departure from = departureFrom(self.plan, stage.mobilityOf(self), stage.now());
    const Agent* target = stage.find(traits_.target);
    if (isChasing()) {
      if (target == nullptr || target == &self || target->wasCaught || !stage.isPresent(*target))
        co_return Next::finish(Outcome::missed, say("{} is not there to be caught.", quote(traits_.target)));
      goal_ = nearestCell(stage.positionOf(*target));
    }
    if (const std::optional<Next> end = endAtGoal(stage, self, from, target)) co_return *end;

    // A flow field that is spread in mid-step would be out of date before it is used.
    if (target != nullptr && !diffuses() && from.point.time > stage.now())
      co_return Next{.wakeAt = from.point.time, .target = target->index};

    FieldKind kind{.goal = goal_, .sweeps = sweeps_, .abilities = self.abilities};
    if (target != nullptr) kind = {.target = target->index, .sweeps = sweeps_, .abilities = self.abilities};
    const bool fits = co_await stage.system<Fields>().renew(stage, self, kind, goal_);
    if (!fits) co_return Next::whenDisturbed();
    const SharedField& field = *stage.system<Fields>().fieldOf(self);
    std::optional<Next> aside;
    if (hasTimetabledAgents(stage)) aside = co_await giveWay(stage, self, from, field);
    Next next = aside ? *aside : followField(stage, self, from, field);
    next.wakeAt = std::min(next.wakeAt, nextLookAtTimetables(stage));
    if (isCornered_) next.wakeAt = std::min(next.wakeAt, self.plan.nextWaypointTime(stage.now()));
    if (target != nullptr) next.target = target->index;
    if (isChasing() || diffuses()) next.wakeAt = std::min(next.wakeAt, stage.nextTickTime());
    co_return next;
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    stage.system<Fields>().drawFor(stage, self, overlay);
    if (!diffuses()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    if (!isChasing()) overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    Score score{.method = diffuses() ? "diffusion" : "flow", .measure = "cost", .hindsight = isChasing()};
    const bool hasCaught = self.outcome == Outcome::caught;
    if (!scoredFrom_ || (isChasing() && !hasCaught)) co_return score;
    // A catch is judged by the way to the end of the step in which it came.
    const Waypoint end =
        hasCaught ? walk_.nextStop(self.outcomeTime) : Waypoint{goal_.centre(), walk_.endTime()};
    const SearchOptions exact{.abilities = self.abilities, .caution = 0};
    const PathResult best =
        co_await findPathForScore(stage, scoredMap_.grid(), *scoredFrom_, nearestCell(end.at), exact);
    score.best = costBefore_ + best.cost;
    const bool isBoundToArrive = self.running() && !diffuses() && walk_.waypoints().back().at == end.at;
    if (self.outcome != Outcome::arrived && !hasCaught && !isBoundToArrive) co_return score;
    score.value = cost_ - std::max(0.0, walk_.endTime() - end.time) * self.speed;
    score.verdict = verdictOn(score);
    co_return score;
  }

 private:
  // A way that it has searched for, and keeps to while all this holds.
  struct Detour {
    Cell goal;
    int revision = -1;
    int planVersion = -1;
    bool operator==(const Detour&) const = default;
  };

  bool isChasing() const { return !traits_.target.empty(); }
  bool diffuses() const { return sweeps_ > 0; }

  std::string verdictOn(const Score& score) const {
    const double excess = score.value - score.best;
    std::string verdict = excess > 1e-6 ? "Dearer than standing still." : "As cheap as possible.";
    if (excess > 1e-6 && score.best > 0) {
      verdict = say("{}% dearer than {}.", decimal(100 * excess / score.best, 1),
                    isChasing() ? "the best way to where it made the catch" : "the best possible");
    }
    if (hasGivenWay_) return verdict + " Giving way counts as cost, and the best has nobody in its way.";
    return hasWaited_ ? verdict + " Its waiting is not counted." : verdict;
  }

  std::optional<Next> endAtGoal(const Stage& stage, const Agent& self, const Departure& from,
                                const Agent* target) const {
    const bool isThere = from.point == Waypoint{goal_.centre(), stage.now()};
    if (!isThere || !stage.mobilityOf(self).canStand(goal_)) return std::nullopt;
    if (target == nullptr)
      return Next::finish(Outcome::arrived, say("Reached {} at {} s.", goal_, stage.now()));
    const double gap = distance(from.point.at, stage.positionOf(*target));
    if (target->running() || gap <= catchRadius) return std::nullopt;
    return Next::finish(Outcome::missed,
                        say("Can get no nearer to {} than {} cells.", quote(target->id), gap));
  }

  bool isConnected(const Stage& stage, const Agent& self, Cell from) const {
    const Mobility mobility(gridWithTimedDoorsOpen(stage), self.abilities);
    return mobility.canStand(from) && mobility.canStand(goal_) &&
           finderWithTimedDoorsOpen(stage).connected(from, goal_, self.abilities);
  }

  // As far as the field leads just now. Empty when there is no path.
  std::vector<Cell> wayByField(const Stage& stage, const Agent& self, Cell from,
                               const SharedField& field) const {
    if (field.flow)
      return field.flow->distance(from) < infinity ? field.flow->pathFrom(from) : std::vector<Cell>{};
    if (!isConnected(stage, self, from)) return {};
    const Mobility mobility(gridWithTimedDoorsOpen(stage), self.abilities);
    std::vector<Cell> way{from};
    while (way.back() != goal_) {
      const Cell next = field.scent->uphillFrom(mobility, way.back());
      if (next == way.back()) break;
      way.push_back(next);
    }
    return way;
  }

  // On the way itself, or where it will wait for a door or for the scent.
  std::optional<Conflict> meetingOn(const Stage& stage, const Agent& self, Waypoint start,
                                    const std::vector<Cell>& way) const {
    const Mobility opened(gridWithTimedDoorsOpen(stage), self.abilities);
    const auto meetingUpTo = [&](const std::vector<Cell>& cells) {
      return firstMeeting(stage, self, goal_, timeWalk(start, cells, opened, self.speed),
                          cells.back() != goal_);
    };
    const std::vector<Cell> open = untilShutDoor(way, stage.mobilityOf(self), opened);
    const std::optional<Conflict> meeting = meetingUpTo(open);
    return meeting || open == way ? meeting : meetingUpTo(way);
  }

  Detour presentDetour(const Stage& stage, const Agent& self) const {
    return {goal_, unforeseenRevision(stage), self.planVersion};
  }

  // The field is shared, so it knows no agents: one who would meet an idle or route agent searches for
  // itself. Nothing when it is to follow the field.
  Request<std::optional<Next>> giveWay(Stage& stage, Agent& self, Departure from, const SharedField& field) {
    const double endsAt = self.plan.endTime();
    if (detour_ == presentDetour(stage, self) && stage.now() < endsAt &&
        !firstMeeting(stage, self, goal_, self.plan.between(stage.now(), endsAt), false)) {
      co_return Next::at(endsAt);
    }
    if (diffuses() && from.point.time > stage.now()) co_return std::nullopt;
    const bool wasCornered = std::exchange(isCornered_, false);
    const std::vector<Cell> way = wayByField(stage, self, from.cell, field);
    if (way.empty()) co_return std::nullopt;
    stage.charge(std::ssize(way));
    std::vector<Waypoint> route = timeWalk(from.point, {from.cell}, stage.mobilityOf(self), self.speed);
    const std::optional<Conflict> meeting = meetingOn(stage, self, route.back(), way);
    if (!meeting) co_return std::nullopt;

    const WayPast past = co_await findWayPast(stage, self, route.back(), goal_);
    const std::string other = quote(stage.agents()[meeting->owner].id);
    if (past.kind == WayPast::Kind::shut) co_return withoutWayPast(stage, self, from, other);
    if (past.kind == WayPast::Kind::cornered) {
      isCornered_ = true;
      if (!wasCornered)
        stage.explain(self, "plan", say("Has no room to avoid {}, and keeps to the field.", other));
      co_return std::nullopt;
    }
    obstacleWait_.end();
    extend(route, past.route);
    follow(stage, self, from, std::move(route));
    detour_ = presentDetour(stage, self);
    hasGivenWay_ = true;
    tellOfDetour(stage, self, *meeting, past.kind);
    co_return Next::at(self.plan.endTime());
  }

  void tellOfDetour(Stage& stage, Agent& self, const Conflict& meeting, WayPast::Kind kind) {
    const std::pair news{meeting.owner, kind};
    if (std::exchange(detourTold_, news) == news) return;
    const std::string& other = stage.agents()[meeting.owner].id;
    const char* pattern = kind == WayPast::Kind::toGoal
                              ? "Would meet {} at {}, so it leaves the field for the earliest way past."
                              : "Would meet {} at {}, and has no way past, so it steps aside.";
    stage.explain(self, "detour", say(pattern, quote(other), meeting.cell),
                  Value::record({{"at", meeting.cell}, {"mover", other}}));
  }

  Next withoutWayPast(Stage& stage, Agent& self, const Departure& from, const std::string& other) {
    walk(stage, self, from, {from.cell});
    // It gives up only once it stands where nobody will cross.
    if (self.plan.endTime() > stage.now()) return Next::at(self.plan.endTime());
    if (obstacleWait_.goesOn(stage, self, from.cell, goal_, {.abilities = self.abilities})) {
      hasWaited_ = true;
      return Next::at(obstacleWait_.endsAt());
    }
    return Next::finish(isChasing() ? Outcome::missed : Outcome::noPath,
                        say("No path: {} is in the way, and no other way is free.", other));
  }

  Next followField(Stage& stage, Agent& self, const Departure& from, const SharedField& field) {
    return field.scent ? climbScent(stage, self, from, *field.scent) : followFlow(stage, self, from, field);
  }

  Next followFlow(Stage& stage, Agent& self, const Departure& from, const SharedField& field) {
    const FlowField& flow = *field.flow;
    if (flow.distance(from.cell) == infinity) return withoutPath(stage, self, from);
    obstacleWait_.end();
    const double total = costAt(self, from) + flow.distance(from.cell);
    const bool isNews = isChasing() ? totalTold_ == infinity : std::abs(total - totalTold_) > 1e-6;
    if (isNews) {
      totalTold_ = total;
      const std::string source =
          field.maker == self.index
              ? say("Spread a flow field over {} cells", flow.expanded())
              : say("Shares {}'s flow field, with no search", stage.agents()[field.maker].id);
      stage.explain(self, "plan", say("{}; from here the goal costs {}.", source, flow.distance(from.cell)));
    }
    return walkUpToDoor(stage, self, from, flow.pathFrom(from.cell));
  }

  Next climbScent(Stage& stage, Agent& self, const Departure& from, const Diffusion& scent) {
    const Mobility mobility(gridWithTimedDoorsOpen(stage), self.abilities);
    if (!isConnected(stage, self, from.cell)) return withoutPath(stage, self, from);
    if (from.point.time > stage.now()) return Next::at(from.point.time);
    const Cell next = scent.uphillFrom(mobility, from.cell);
    if (next == from.cell && scent.scent(next) == 0 && !scent.spreading()) {
      return Next::finish(Outcome::stuck,
                          say("The scent has stopped spreading, and none of it reaches {}.", next));
    }
    obstacleWait_.end();
    const bool climbs = next != from.cell;
    if (climbing_ != climbs) {
      stage.explain(
          self, climbs ? "plan" : "wait",
          climbs
              ? say("Picks up the scent at {}, and steps to the strongest neighbour from here on.", from.cell)
              : say("Waits at {}, where no neighbour smells stronger.", from.cell));
    }
    climbing_ = climbs;
    return walkUpToDoor(stage, self, from, climbs ? std::vector{from.cell, next} : std::vector{from.cell});
  }

  // A door that opens or closes wakes it, and never closes on a step that it has begun.
  Next walkUpToDoor(Stage& stage, Agent& self, const Departure& from, const std::vector<Cell>& path) {
    const Mobility opened(gridWithTimedDoorsOpen(stage), self.abilities);
    walk(stage, self, from, untilShutDoor(path, stage.mobilityOf(self), opened));
    if (self.plan.endTime() > stage.now()) return Next::at(self.plan.endTime());
    if (path.size() > 1) tellOfDoor(stage, self, path[0], path[1]);
    return Next::whenDisturbed();
  }

  void tellOfDoor(Stage& stage, Agent& self, Cell from, Cell to) {
    hasWaited_ = true;
    boxOf(from.centre(), to.centre()).forEach([&](Cell cell) {
      const double opensAt = solidUntil(stage, cell);
      if (stage.now() < doorOpensAt_ || opensAt == stage.now() || opensAt == infinity) return;
      doorOpensAt_ = opensAt;
      const double seconds = opensAt - stage.now();
      stage.explain(self, "wait", say("Waits {} s at {} for the door at {} to open.", seconds, from, cell),
                    Value::record({{"at", from}, {"door", cell}, {"seconds", seconds}}));
    });
  }

  // Of all that it has walked by the time that it sets off from there.
  double costAt(const Agent& self, const Departure& from) const {
    const double dropped = std::max(0.0, walk_.endTime() - from.point.time) * self.speed;
    return cost_ - dropped + distance(from.point.at, from.cell.centre());
  }

  void walk(Stage& stage, Agent& self, const Departure& from, const std::vector<Cell>& cells) {
    follow(stage, self, from, timeWalk(from.point, cells, stage.mobilityOf(self), self.speed));
  }

  // The score compares only what was walked since the last edit to the map, which nobody could foresee.
  void follow(Stage& stage, Agent& self, const Departure& from, std::vector<Waypoint> points) {
    const double costOnSettingOff = costAt(self, from);
    if (scoredMap_.update(stage)) {
      scoredFrom_ = from.cell;
      costBefore_ = costOnSettingOff;
    }
    const bool vanishes = points.back().at == goal_.centre() && vanishes_ && !isChasing();
    const Route route(std::move(points), vanishes ? Ending::vanish : Ending::park);
    cost_ = costOnSettingOff - distance(from.point.at, from.cell.centre()) +
            (route.endTime() - from.point.time) * self.speed;
    stage.follow(self, route);
    walk_ = self.plan;
  }

  Next withoutPath(Stage& stage, Agent& self, const Departure& from) {
    const SearchOptions options{.abilities = self.abilities};
    const Mobility mobility = stage.mobilityOf(self);
    const Agent* target = stage.find(traits_.target);
    // A target that is jumping a low wall, say, will soon be down again.
    const bool targetMayComeBack = target != nullptr && target->running() && !mobility.canStand(goal_);
    if (targetMayComeBack || obstacleWait_.goesOn(stage, self, from.cell, goal_, options)) {
      hasWaited_ = true;
      walk(stage, self, from, {from.cell});
      return Next::at(obstacleWait_.endsAt());
    }
    const PathStatus status =
        mobility.canStand(from.cell) ? PathStatus::unreachable : PathStatus::startBlocked;
    return Next::finish(isChasing() ? Outcome::missed : Outcome::noPath,
                        say("No path: {}.", causeOfFailure(stage, status, from.cell, goal_, options)));
  }

  Cell goal_;   // or the target's cell
  int sweeps_;  // in each tick; 0 for a flow field
  bool vanishes_;
  ObstacleWait obstacleWait_;
  Detour detour_;
  bool isCornered_ = false;

  // What it has told of.
  std::optional<bool> climbing_;
  double totalTold_ = infinity;
  double doorOpensAt_ = -infinity;
  std::pair<int, WayPast::Kind> detourTold_{-1, WayPast::Kind::toGoal};  // whom it avoids, and how

  // For the score.
  Route walk_;
  double cost_ = 0;  // of all that it has walked and planned
  double costBefore_ = 0;
  std::optional<Cell> scoredFrom_;
  ScoredMap scoredMap_;
  bool hasWaited_ = false;
  bool hasGivenWay_ = false;
};

Value checkedFieldTask(const Value& task, const std::string& field, const Context& /*context*/) {
  if (!task.has("to") && !task.has("target")) {
    refuse(fieldOf(field, "to"),
           R"(is missing; a field task needs a cell in "to", or an agent's id in "target".)");
  }
  return task;
}

}  // namespace

TaskType fieldTask() {
  const std::vector<Option> methods{
      {"flow", "One search outwards from the goal gives every cell its best step. Exact.", {}},
      {"diffusion",
       "A scent spreads from the goal, and the agent climbs it. No search, and not exact.",
       {Param::integer("sweeps", "How many cells the scent spreads in each tick.", 8, 1, 64)}}};
  return {"field",
          "Walks to a cell by a field over the whole map, shared by all who are going there.",
          {Param::cell("to", "The cell to walk to."),
           Param::agent("target", "An agent to catch, instead of a cell to walk to."),
           Param::choice("method", "How the field is made.", "flow", methods),
           Param::choice(
               "then", "What it does at the goal.", "park",
               {{"park", "It stays there.", {}}, {"vanish", "It leaves, making room for the next.", {}}})},
          [](const Value& task) { return std::make_unique<FieldWalker>(task); },
          checkedFieldTask};
}

}  // namespace headoff
