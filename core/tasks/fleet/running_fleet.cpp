#include "tasks/fleet/running_fleet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/no_path.hpp"
#include "tasks/fleet/wording.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/walk_plan.hpp"

namespace headoff {
namespace {

constexpr int usualRoundsASecond = 60;
constexpr double secondsBetweenRetries = 0.5;

int editsOf(const Stage& stage) { return revisionWithout(stage, Clearing::movingObstacles); }

// Agents hide what lies under them, so the arrow runs on through the one that is pushed.
void drawPushes(const Stage& stage, const std::vector<Push>& pushes, Overlay& overlay) {
  std::vector<Vec> arrows;
  std::vector<Vec> shafts;
  std::vector<float> rings;
  for (const Push& push : pushes) {
    const Vec pushed = stage.positionOf(stage.agents()[push.pushed]);
    shafts.insert(shafts.end(), {stage.positionOf(stage.agents()[push.pusher]), pushed});
    arrows.insert(arrows.end(), {pushed, pushed + (push.to - push.from).centre() * 0.8});
    rings.insert(rings.end(), {static_cast<float>(pushed.x), static_cast<float>(pushed.y), 0.5F});
  }
  overlay.add(Form::segments, Role::bad, "", shafts);
  overlay.add(Form::rings, Role::bad, "", std::move(rings));
  overlay.add(Form::arrows, Role::bad, "Pushed", arrows);
}

// Every run has one. It reaches the fleet only through virtual calls, which keeps the fleet's code out of the
// first part of the WebAssembly engine.
class FleetSlot : public Cloneable<FleetSlot, System> {
 public:
  void configure(Stage& stage, const Value& value) override {
    if (fleet) fleet->configure(stage, value);
  }
  Request<> catchUp(Stage& stage) override { return fleet ? fleet->catchUp(stage) : Request<>(Done{}); }
  bool busy(const Stage& stage) const override { return fleet && fleet->busy(stage); }
  std::size_t bytes() const override { return fleet ? fleet->bytes() : 0; }
  void draw(const Stage& stage, Overlay& overlay) const override {
    if (fleet) fleet->draw(stage, overlay);
  }
  Value answer(const Stage& stage, std::string_view topic) const override {
    return fleet ? fleet->answer(stage, topic) : Value();
  }

  Cloned<System> fleet;
};

}  // namespace

SceneKey RunningFleet::key() {
  const Param refine =
      Param::integer("refine", "Rounds of improvement in each second, while the fleet walks.",
                     usualRoundsASecond, 0, 6000, "rounds/s");
  return {Param::record("fleet", "For the agents that plan jointly.", {refine}).advanced(),
          [] { return std::make_unique<FleetSlot>(); }};
}

RunningFleet& RunningFleet::of(Stage& stage) {
  Cloned<System>& fleet = stage.system<FleetSlot>().fleet;
  if (!fleet) {
    fleet = std::make_unique<RunningFleet>(stage);
    fleet->configure(stage, stage.data("fleet"));
  }
  return static_cast<RunningFleet&>(*fleet);
}

const RunningFleet* RunningFleet::find(const Stage& stage) {
  const auto* fleet = stage.system<FleetSlot>().fleet.as<RunningFleet>();
  return fleet != nullptr && fleet->plan_.surroundings ? fleet : nullptr;
}

RunningFleet::RunningFleet(const Stage& stage) : random_(stage.seed()), tickSeen_(stage.tick()) {}

void RunningFleet::configure(Stage& /*stage*/, const Value& value) {
  roundsASecond_ = value.isNull() ? usualRoundsASecond : value["refine"].integer();
}

Request<> RunningFleet::heedEdits(Stage& stage) {
  if (editsSeen_ == editsOf(stage)) return Done{};
  return replan(stage);
}

// Once in a tick. After an edit it leaves the planning to a member, who thinks after the scripted movers.
Request<> RunningFleet::catchUp(Stage& stage) {
  if (std::exchange(tickSeen_, stage.tick()) == stage.tick() || !isActive_) co_return {};
  if (stage.now() >= endsAt_ && waitingSince_.empty()) {
    disband(stage);
    co_return {};
  }
  if (editsSeen_ == editsOf(stage)) co_await refine(stage);
  if (mustReplan(stage)) co_await replan(stage);
  tellPushes(stage);
  co_return {};
}

bool RunningFleet::busy(const Stage& stage) const { return stage.now() < endsAt_; }

std::size_t RunningFleet::bytes() const {
  std::size_t cells = 0;
  for (const FleetMember& member : plan_.members) cells += member.course->cells.size();
  // Each agent's own plan has a waypoint for each.
  return cells * (sizeof(Cell) + sizeof(Waypoint));
}

// How many steps have begun before that time.
int RunningFleet::stepsBefore(double time) const {
  const Lockstep& lockstep = plan_.lockstep();
  int steps = std::max(0, static_cast<int>((time - lockstep.start) / lockstep.beat) - 1);
  while (lockstep.timeOf(steps) < time) ++steps;
  return steps;
}

Request<> RunningFleet::replan(Stage& stage) {
  // Those who wait try again and again, and a search that has failed will most likely fail again.
  const bool isBrief = gaveUp_ && editsSeen_ == editsOf(stage);
  FreshPlan fresh = co_await planJointly(stage, random_, isBrief);
  gaveUp_ = fresh.gaveUp;
  plan_ = std::move(fresh.plan);
  editsSeen_ = editsOf(stage);
  isActive_ = true;
  endsAt_ = plan_.lockstep().timeOf(plan_.makespan());
  stepsCleared_ = stepsBefore(stage.nextTickTime());
  stepsTold_ = 0;
  refinement_ = {.since = stage.now(), .costs = {{0, plan_.cost()}}};
  outlook_ = {stage.revision(), Workshop::of(stage, plan_).others().view().unpredictableVersion()};
  looksAgainAt_ = stage.now() + secondsBetweenRetries;

  for (std::size_t place = 0; place < plan_.members.size(); ++place) {
    FleetMember& member = plan_.members[place];
    Agent& agent = stage.agents()[member.agent];
    const double arrivalBefore = agent.plan.endTime();
    follow(stage, member, std::move(fresh.approaches[place].route), 0);
    if (!agent.running()) continue;
    Stage::countSearch(agent, fresh.configurations);
    const bool isNews = std::abs(agent.plan.endTime() - arrivalBefore) > timeTolerance;
    if (member.getsHome && isNews) stage.explain(agent, "plan", aboutJointPlan(plan_, member));
  }
  heedSetbacks(stage, fresh.setbacks);
  co_return {};
}

// `route` leads to where the member is after that many steps.
void RunningFleet::follow(Stage& stage, FleetMember& member, std::vector<Waypoint> route, int step) {
  const FleetCourse& course = *member.course;
  for (; step < course.cost(); ++step) {
    if (course.at(step + 1) == course.at(step)) continue;
    const Waypoint leaves{course.at(step).centre(), plan_.lockstep().timeOf(step)};
    if (leaves.time > route.back().time) route.push_back(leaves);
    route.push_back({course.at(step + 1).centre(), plan_.lockstep().timeOf(step + 1)});
  }
  Agent& agent = stage.agents()[member.agent];
  publish(stage, agent, Route(std::move(route)), {.yields = false});
  member.planVersion = agent.planVersion;
  stage.wake(agent);
}

void RunningFleet::finish(Stage& stage, Agent& agent, Outcome outcome, const std::string& why) {
  const FleetMember* member = plan_.memberFor(agent);
  const Route course = agent.plan;
  stage.finish(agent, outcome, why);
  if (member == nullptr || course.endTime() <= stage.now()) return;
  stage.follow(agent, course);
  plan_.members[member - plan_.members.data()].planVersion = agent.planVersion;
}

void RunningFleet::heedSetbacks(Stage& stage, const std::vector<FleetSetback>& setbacks) {
  const std::map<int, double> before = std::exchange(waitingSince_, {});
  for (const FleetSetback& setback : setbacks) {
    Agent& agent = stage.agents()[setback.agent];
    if (!agent.running()) continue;
    const auto waited = before.find(agent.index);
    const double since = waited == before.end() ? stage.now() : waited->second;
    if (!setback.mayClear || stage.now() >= since + ObstacleWait::longestSeconds) {
      finish(stage, agent, Outcome::noPath, say("No path: {}.", setback.cause));
      continue;
    }
    waitingSince_[agent.index] = since;
    if (waited != before.end()) continue;
    stage.explain(agent, "wait",
                  say("Waits up to {} s, since for now {}.", ObstacleWait::longestSeconds, setback.cause),
                  Value::record({{"at", stage.positionOf(agent)}}));
  }
}

Surroundings RunningFleet::surroundingsNow(const Stage& stage) const {
  return {stage, plan_.agents(), plan_.surroundings->abilities, plan_.lockstep()};
}

// Looks at each step just before it begins.
bool RunningFleet::mustReplan(const Stage& stage) {
  if (editsSeen_ != editsOf(stage)) return true;
  for (const int begun = stepsBefore(stage.nextTickTime()); stepsCleared_ < begun; ++stepsCleared_) {
    if (isBlockedAfter(stage, stepsCleared_)) return true;
  }
  if (waitingSince_.empty() || stage.now() < looksAgainAt_) return false;
  looksAgainAt_ = stage.now() + secondsBetweenRetries;
  const auto isOverdue = [&](const auto& waiting) {
    return stage.now() >= waiting.second + ObstacleWait::longestSeconds;
  };
  const Surroundings surroundings = surroundingsNow(stage);
  const Outlook outlook{stage.revision(), OtherTraffic(surroundings).view().unpredictableVersion()};
  return outlook != outlook_ || std::ranges::any_of(waitingSince_, isOverdue);
}

bool RunningFleet::isBlockedAfter(const Stage& stage, int step) const {
  const Surroundings surroundings = surroundingsNow(stage);
  const OtherTraffic others(surroundings);
  return std::ranges::any_of(plan_.members, [&](const FleetMember& member) {
    const Agent& agent = stage.agents()[member.agent];
    if (!isOfFleet(stage, agent) || agent.planVersion != member.planVersion) return true;
    const Cell from = member.course->at(step);
    const Cell to = member.course->at(step + 1);
    if (from != to && !others.view().mobility().canStep(from, to)) return true;
    if (others.view().isEmpty() || !others.isTaken(to, step + 1)) return false;
    // Another plan would not help one that was known to be cornered.
    return !Workshop::of(stage, plan_).others().isTaken(to, step + 1);
  });
}

bool RunningFleet::isRefining() const {
  constexpr int patience = 200;
  const bool isPerfect = refinement_.costs.back().second == plan_.lowerBound();
  const bool hasHope = refinement_.fruitless < patience + std::ssize(plan_.members);
  return roundsASecond_ > 0 && !isPerfect && hasHope && stepsCleared_ < plan_.makespan();
}

Request<> RunningFleet::refine(Stage& stage) {
  const double due = (stage.now() - refinement_.since) * roundsASecond_ + 1e-6;
  const auto keepsCourse = [&](const FleetMember& member) {
    return stage.agents()[member.agent].planVersion == member.planVersion;
  };
  while (refinement_.rounds + 1 <= due && isRefining() && std::ranges::all_of(plan_.members, keepsCourse)) {
    Workshop& workshop = Workshop::of(stage, plan_);
    const std::vector<int> rerouted = co_await workshop.refiner().improve(random_, stepsCleared_);
    ++refinement_.rounds;
    refinement_.fruitless = rerouted.empty() ? refinement_.fruitless + 1 : 0;
    if (rerouted.empty()) continue;
    for (const int place : rerouted) {
      FleetMember& member = plan_.members[place];
      member.course = workshop.courseOf(place);
      const Waypoint from{member.course->at(stepsCleared_).centre(), plan_.lockstep().timeOf(stepsCleared_)};
      follow(stage, member, {from}, stepsCleared_);
    }
    endsAt_ = plan_.lockstep().timeOf(std::max(plan_.makespan(), stepsCleared_));
    refinement_.costs.emplace_back(refinement_.rounds, plan_.cost());
    for (const int place : rerouted) {
      const FleetMember& member = plan_.members[place];
      Agent& agent = stage.agents()[member.agent];
      if (!agent.running() || !member.getsHome) continue;
      stage.explain(
          agent, "plan",
          say("Is rerouted in round {} of refinement: {}.", refinement_.rounds, aboutArrival(member)));
    }
  }
  co_return {};
}

void RunningFleet::tellPushes(Stage& stage) {
  for (; isExplained(stage) && stepsTold_ < stepsCleared_; ++stepsTold_) {
    for (const Push& push : plan_.pushesAfter(stepsTold_)) {
      Agent& pushed = stage.agents()[push.pushed];
      const std::string& pusher = stage.agents()[push.pusher].id;
      const std::string why =
          say("Is pushed from {} to {} by {}, which needs its cell.", push.from, push.to, quote(pusher));
      // The reason why its task ended stays its last word.
      if (pushed.running()) pushed.why = why;
      stage.record(
          {stage.now(), push.pushed, "push", why, Value::record({{"at", push.from}, {"by", pusher}})});
    }
  }
}

// Those who are left without a path now step aside for movers by themselves, as other walkers do.
void RunningFleet::disband(Stage& stage) {
  isActive_ = false;
  for (const FleetMember& member : plan_.members) {
    const Agent& agent = stage.agents()[member.agent];
    if (agent.outcome == Outcome::noPath) stage.system<RightOfWay>().declare(agent, {});
  }
}

void RunningFleet::draw(const Stage& stage, Overlay& overlay) const {
  if (!isActive_) return;
  const int step = stepsBefore(stage.now() + timeTolerance) - 1;
  if (step >= 0) drawPushes(stage, plan_.pushesAfter(step), overlay);
  if (isExplained(stage)) return;
  std::vector<Cell> goals;
  for (const FleetMember& member : plan_.members) {
    if (member.getsHome && step < member.course->cost()) goals.push_back(member.course->cells.back());
  }
  overlay.add(Form::markers, Role::goal, "Goal", goals);
}

Value RunningFleet::answer(const Stage& stage, std::string_view /*topic*/) const {
  if (!plan_.surroundings) return {};
  constexpr std::size_t mostPoints = 200;
  const auto& costs = refinement_.costs;
  Value history = Value::list();
  for (std::size_t point = 0; point < costs.size(); ++point) {
    const bool isKept = point % (1 + costs.size() / mostPoints) == 0 || point + 1 == costs.size();
    if (isKept) history.push(Value::list({costs[point].first, costs[point].second}));
  }
  const auto countWith = [&](Outcome outcome) {
    return std::ranges::count(plan_.members, outcome, [&](const FleetMember& member) {
      return stage.agents()[member.agent].outcome;
    });
  };
  return Value::record({{"agents", plan_.members.size()},
                        {"arrived", countWith(Outcome::arrived)},
                        {"failed", countWith(Outcome::noPath)},
                        {"plannedAt", refinement_.since},
                        {"makespan", plan_.makespan()},
                        {"lowerBound", plan_.lowerBound()},
                        {"rounds", refinement_.rounds},
                        {"isRefining", isActive_ && isRefining()},
                        {"costs", history}});
}

}  // namespace headoff
