#include "tasks/mesh/mesh_go.hpp"

#include "base/text.hpp"
#include "mesh/raycast.hpp"
#include "scene/mesh_words.hpp"
#include "sim/drawing.hpp"
#include "sim/no_path.hpp"
#include "tasks/mesh/mesh_question.hpp"
#include "tasks/traffic/timetables.hpp"
#include "tasks/traffic/unearthing.hpp"

namespace headoff {
namespace {

// Turns are taken a hair wide, so that the cell nearest to the walker is not the wall that it slides along.
std::vector<Waypoint> timed(Waypoint start, const std::vector<Vec>& path, double pace) {
  constexpr double hair = 1e-9;
  std::vector<Waypoint> route{start};
  for (std::size_t index = 0; index < path.size(); ++index) {
    Vec at = path[index];
    const bool isTurn = index > 0 && index + 1 < path.size();
    if (isTurn) at = at + unit(unit(at - path[index - 1]) + unit(at - path[index + 1])) * hair;
    const double time = route.back().time + distance(route.back().at, at) * pace;
    if (time > route.back().time) route.push_back({at, time});
  }
  return route;
}

// The rest of a plan in short legs, since a leg counts as holding every cell of the rectangle round it.
std::vector<Waypoint> inShortLegs(const Route& plan, double now) {
  constexpr double legsInACell = 4;
  std::vector<Waypoint> legs{{plan.positionAt(now), now}};
  for (const Waypoint& turn : plan.waypoints()) {
    if (turn.time <= now) continue;
    const Waypoint from = legs.back();
    const int count = 1 + static_cast<int>(distance(from.at, turn.at) * legsInACell);
    for (int leg = 1; leg <= count; ++leg) {
      legs.push_back(
          {from.at + (turn.at - from.at) * leg / count, from.time + (turn.time - from.time) * leg / count});
    }
  }
  return legs;
}

// Whether it is in a cell from which no search of the grid could start, with its way on still clear.
bool isPassingAShape(const Stage& stage, const Agent& self, const Ground& ground) {
  const Vec here = stage.positionOf(self);
  if (ground.mesh() == nullptr || stage.mobilityOf(self).canStand(nearestCell(here))) return false;
  const Waypoint turn = self.plan.nextStop(stage.now());
  const Vec ahead = self.plan.positionAt(stage.nextTickTime());
  const bool turnsFirst = turn.time < stage.nextTickTime();
  return !raycast(*ground.mesh(), here, turnsFirst ? turn.at : ahead) &&
         !ground.mesh()->locate(ahead).polygons.empty();
}

// The `go` task on the scene's mesh. Where a mesh will not do, it hands over to Theta* for good.
class MeshGo : public Cloneable<MeshGo, Behaviour> {
 public:
  MeshGo(const Value& task, const MeshSettings& settings, std::unique_ptr<Behaviour> standIn)
      : settings_(settings),
        goal_(task["to"].cell()),
        options_(readSearchOptions(task)),
        ignoresOthers_(task["traffic"].text() == "ignore"),
        standIn_(std::move(standIn)) {
    if (!task["hideFrom"].items().empty()) objection_ = inWords(navmesh::Unevenness::danger);
    if (options_.size > 1) objection_ = inWords(navmesh::Unevenness::size);
    traits_ = hasHandedOver() ? standIn_->traits() : Traits{.isFreeBody = true, .destination = goal_};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    options_.abilities = self.abilities;
    if (!hasHandedOver()) {
      const Next next = co_await walkOnMesh(stage, self);
      if (!hasHandedOver()) co_return next;
      halt(stage, self);
      traits_ = standIn_->traits();
    }
    const bool isNews = !std::exchange(hasToldOfStandIn_, true);
    if (isNews) stage.explain(self, "plan", noteOnStandIn());
    const Next next = co_await standIn_->think(stage, self);
    traits_ = standIn_->traits();
    if (isNews && self.why != noteOnStandIn()) self.why += ' ' + noteOnStandIn();
    co_return next;
  }

  void halt(Stage& stage, Agent& self) override {
    if (hasToldOfStandIn_) return standIn_->halt(stage, self);
    if (plan_ && self.plan.endTime() > stage.now())
      stage.follow(self, Route({{stage.positionOf(self), stage.now()}}));
  }

  std::size_t bytes() const override { return standIn_->bytes(); }
  void forgetPast() override { standIn_->forgetPast(); }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (hasHandedOver()) return standIn_->draw(stage, self, overlay);
    overlay.add(Form::markers, Role::goal, "Goal", {goal_.centre()});
    if (!plan_) return;
    if (isFirstToDrawItsMesh(stage, self)) groundOf(stage, self)->draw(self, overlay);
    const bool hasArrived = self.outcome == Outcome::arrived;
    if (hasArrived) overlay.add(Form::line, Role::path, "Path", plan_->path.waypoints);
    if (self.running()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return hasHandedOver() ? standIn_->answer(stage, self, topic) : Value();
  }

  LatestSearch latestSearch(const Stage& stage) const override {
    if (hasHandedOver()) return standIn_->latestSearch(stage);
    if (!plan_) return {};
    const std::shared_ptr<const Ground> ground = groundOf(stage, stage.agents()[plan_->agent]);
    if (ground->mesh() == nullptr) return {};
    const MeshQuestion question(ground, settings_.method, plan_->start.at, goal_.centre());
    auto& latest = stage.scratch<std::shared_ptr<const MeshQuestion>>();
    if (!latest || !latest->isSameAs(question)) latest = std::make_shared<const MeshQuestion>(question);
    return {.described = latest};
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    if (!hasHandedOver()) co_return scoreOnMesh(self);
    std::optional<Score> score = co_await standIn_->score(stage, self);
    if (score) score->verdict += ' ' + noteOnStandIn();
    co_return score;
  }

 private:
  struct Plan {
    int agent;
    Layout::Identity layout;
    Waypoint start;
    navmesh::MeshPath path;
    double shortest;  // from that start
    double arrival = infinity;
    int version = 0;
  };

  bool hasHandedOver() const { return *objection_ != 0; }
  std::string noteOnStandIn() const { return settings_.noteOnStandIn(objection_); }

  // A mind may turn to the grid at any moment, so its walker keeps out of the cells that shapes reach into.
  static std::shared_ptr<const Layout> layoutFor(const Stage& stage, const Agent& self) {
    return self.behaviour.as<MeshGo>() != nullptr ? Layout::present(stage) : Layout::ofCells(stage);
  }
  std::shared_ptr<const Ground> groundOf(const Stage& stage, const Agent& self) const {
    return Ground::of(stage, *layoutFor(stage, self), self.abilities, settings_.clearance);
  }

  bool isFirstToDrawItsMesh(const Stage& stage, const Agent& self) const {
    return std::none_of(stage.agents().begin(), stage.agents().begin() + self.index, [&](const Agent& agent) {
      const auto* other = agent.behaviour.as<MeshGo>();
      return other != nullptr && !agent.removed && !other->hasHandedOver() && other->plan_ &&
             other->settings_.clearance == settings_.clearance;
    });
  }

  const char* objectionTo(const Stage& stage, const Ground& ground) const {
    if (hasObstacles(stage, Clearing::timedDoors))
      return "doors keep timetables here, and a mesh knows no time";
    return ground.objectionTo(options_);
  }

  Request<Next> walkOnMesh(Stage& stage, Agent& self) {
    if (stage.now() < outAt_) co_return Next::at(outAt_);
    const bool isOnPlan = plan_ && plan_->version == self.planVersion && plan_->arrival < infinity;
    if (isOnPlan && stage.now() >= plan_->arrival) {
      co_return Next::finish(Outcome::arrived, say("Reached {} at {} s.", goal_, stage.now()));
    }
    if (isOnPlan && plan_->layout == layoutFor(stage, self)->identity()) co_return walkOn(stage, self);

    const std::shared_ptr<const Ground> ground = groundOf(stage, self);
    const char* objection = objectionTo(stage, *ground);
    if (*objection != 0 && isOnPlan && isPassingAShape(stage, self, *ground)) {
      co_return Next::at(std::min(plan_->arrival, stage.nextTickTime()));
    }
    objection_ = objection;
    if (hasHandedOver()) co_return Next{};
    co_await Spend{std::ssize(ground->mesh()->sides())};
    Plan plan = co_await makePlan(stage, self, ground);
    co_return takeUp(stage, self, std::move(plan), *ground);
  }

  // Keeps to its plan, unless an idle or route agent is in the way.
  Next walkOn(Stage& stage, const Agent& self) {
    if (ignoresOthers_ || !hasTimetabledAgents(stage)) return Next::at(plan_->arrival);
    const std::vector<Waypoint> legs = inShortLegs(self.plan, stage.now());
    stage.charge(std::ssize(legs));
    if (!firstMeeting(stage, self, goal_, legs, false))
      return Next::at(std::min(plan_->arrival, nextLookAtTimetables(stage)));
    if (isPassingAShape(stage, self, *groundOf(stage, self)))
      return Next::at(std::min(plan_->arrival, stage.nextTickTime()));
    objection_ = "an idle or route agent is in the way, and a mesh knows no agents";
    return {};
  }

  Request<Plan> makePlan(Stage& stage, Agent& self, std::shared_ptr<const Ground> ground) const {
    // A new wall may have come nearer than its clearance.
    const Vec here = stage.positionOf(self);
    const Vec nearest = ground->mesh()->nearest(here).at;
    const Vec from = distance(here, nearest) <= 1.5 * settings_.clearance ? nearest : here;
    const MeshQuestion question(ground, settings_.method, from, goal_.centre());
    Plan plan{self.index, layoutFor(stage, self)->identity(), {from, stage.now()}};
    plan.path = co_await question.answer();
    Stage::countSearch(self, plan.path.expanded);
    plan.shortest = plan.path.cost;
    if (settings_.method == MeshMethod::polyanya) co_return plan;
    const MeshQuestion exact(ground, MeshMethod::polyanya, from, goal_.centre());
    const navmesh::MeshPath shortest = co_await exact.answer();
    plan.shortest = shortest.cost;
    co_return plan;
  }

  Next takeUp(Stage& stage, Agent& self, Plan plan, const Ground& ground) {
    const double now = stage.now();
    const double arrivalBefore = plan_ ? plan_->arrival : infinity;
    const bool hasBeenBuried = plan_ && plan.path.status == PathStatus::startBlocked;
    if (hasBeenBuried && stepOutOfObstacle(stage, self)) {
      outAt_ = self.plan.endTime();
      return Next::at(outAt_);
    }
    began_ = std::min(began_, now);
    pace_ = 1 / (self.speed * ground.speedFactor());
    std::vector<Waypoint> route = timed({stage.positionOf(self), now}, plan.path.waypoints, pace_);
    if (plan.path.status == PathStatus::found) plan.arrival = route.back().time;
    stage.follow(self, Route(std::move(route)));
    plan.version = self.planVersion;
    plan_ = std::make_shared<const Plan>(std::move(plan));
    if (plan_->path.status != PathStatus::found) return withoutPath(stage, self);
    obstacleWait_.end();
    if (std::abs(plan_->arrival - arrivalBefore) > 1e-6)
      stage.explain(self, "plan", planInWords(stage, self, ground));
    return walkOn(stage, self);
  }

  Next withoutPath(Stage& stage, Agent& self) {
    const Cell here = nearestCell(stage.positionOf(self));
    const PathStatus status = plan_->path.status;
    if (status == PathStatus::startBlocked ||
        stage.referenceFinder().connected(here, goal_, self.abilities)) {
      objection_ =
          settings_.clearance > 0 ? "no way keeps its clearance" : "every way slips between walls that touch";
      if (status == PathStatus::startBlocked) objection_ = "it starts inside an obstacle";
    } else if (options_.partial) {
      objection_ = "the goal is out of reach";
    }
    if (hasHandedOver()) return {};
    if (obstacleWait_.goesOn(stage, self, here, goal_, options_)) return Next::at(obstacleWait_.endsAt());
    return Next::finish(Outcome::noPath,
                        say("No path: {}.", causeOfFailure(stage, status, here, goal_, options_)));
  }

  std::string planInWords(const Stage& stage, const Agent& self, const Ground& ground) const {
    const char* pattern =
        settings_.method == MeshMethod::funnel
            ? "Pulls A*'s corridor taut, to a length of {}, after {} expansions on a mesh of {}."
            : "Finds the true shortest way, {} long, after {} expansions on a mesh of {}.";
    const std::size_t polygons = ground.mesh()->polygons().size();
    const std::string size =
        polygons == 1 ? "one polygon" : say("{} polygons", static_cast<double>(polygons));
    std::string why = say(pattern, plan_->path.cost, static_cast<double>(plan_->path.expanded), size);
    const bool isAlone = std::ranges::none_of(
        stage.agents(), [&](const Agent& other) { return &other != &self && stage.isPresent(other); });
    if (isAlone || ignoresOthers_) return why;
    return why + " On a mesh it holds no cells, and heeds only idle and route agents.";
  }

  std::optional<Score> scoreOnMesh(const Agent& self) const {
    if (!plan_) return std::nullopt;
    Score score{.method = nameOf(settings_.method), .measure = "cost", .verdict = self.why};
    if (plan_->arrival == infinity) return score;
    const double excess = plan_->path.cost - plan_->shortest;
    const bool isShortest = excess <= 1e-9;
    score.value = (plan_->arrival - began_) * self.speed;
    score.best = isShortest ? score.value : score.value - excess * pace_ * self.speed;
    if (isShortest) {
      score.verdict = settings_.method == MeshMethod::funnel ? "As short as possible, this time."
                                                             : "As short as possible.";
    } else {
      const double percent = 100 * (score.value / score.best - 1);
      score.verdict = say("{}% longer than the true shortest way, which is in another corridor.",
                          percent < 0.1 ? "Under 0.1" : decimal(percent, 1));
    }
    if (plan_->start.time > began_) {
      score.verdict += say(" Only the way since it last planned, at {} s, is judged.", plan_->start.time);
    }
    return score;
  }

  MeshSettings settings_;
  Cell goal_;
  SearchOptions options_;
  bool ignoresOthers_;
  const char* objection_ = "";
  Cloned<Behaviour> standIn_;
  bool hasToldOfStandIn_ = false;
  std::shared_ptr<const Plan> plan_;
  ObstacleWait obstacleWait_;
  double outAt_ = 0;  // when it is out from under an obstacle
  double began_ = infinity;
  double pace_ = 1;  // seconds for each cell
};

// A steered body reads these settings for itself.
bool walksOnMesh(const Value& task) { return MeshSettings::of(task) && !task.has("steering"); }

}  // namespace

void addMeshSearches(TaskType& go) {
  const Params settings{Param::number("clearance", "How far it keeps from every wall.", 0, 0, 0.45, "cells")};
  go.addOptions(
      "algorithm",
      {{"polyanya", "Polyanya: the true shortest way at any angle, on a navigation mesh.", settings},
       {"funnel", "A* over a mesh's polygons, pulled taut. Usual in games, but not exact.", settings}});
  go.addVariant(walksOnMesh, [makeOnGrid = go.make](const Value& task) -> std::unique_ptr<Behaviour> {
    const MeshSettings asked = MeshSettings::of(task).value_or(MeshSettings{});
    return std::make_unique<MeshGo>(task, asked, makeOnGrid(Value(task).set("algorithm", "theta")));
  });
}

}  // namespace headoff
