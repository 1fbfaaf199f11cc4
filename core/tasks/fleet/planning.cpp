#include "tasks/fleet/planning.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "fleet/lacam.hpp"
#include "fleet/snags.hpp"
#include "sim/no_path.hpp"
#include "tasks/traffic/wording.hpp"

namespace headoff {
namespace {

class JointPlanner {
 public:
  explicit JointPlanner(const Stage& stage) : stage_(stage) {}

  Request<FreshPlan> run(Random& random, bool isBrief);

 private:
  using Kind = FleetSnag::Kind;

  const Agent& agentOf(int member) const { return stage_.agents()[fresh_.plan.members[member].agent]; }
  void gather();
  void dropLostGoals(Workshop& workshop);
  void noteSetback(const FleetSnag& snag, const OtherTraffic& others);
  FleetSetback setbackOfWay(int member, const OtherTraffic& others) const;

  const Stage& stage_;
  FreshPlan fresh_;
  std::vector<FleetErrand> errands_;
};

// The fleet goes at the pace of its slowest, and only where all can.
void JointPlanner::gather() {
  std::vector<int> agents;
  double speed = infinity;
  Abilities abilities;
  for (const Agent& agent : stage_.agents()) {
    if (!isOfFleet(stage_, agent)) continue;
    if (agents.empty()) abilities = agent.abilities;
    for (std::size_t mode = 0; mode < abilities.levels.size(); ++mode) {
      abilities.levels[mode] = std::min(abilities.levels[mode], agent.abilities.levels[mode]);
    }
    speed = std::min(speed, agent.speed);
    agents.push_back(agent.index);
  }
  std::vector<Approach> approaches =
      muster(stage_, agents, Mobility(gridWithTimedDoorsOpen(stage_), abilities), speed);
  Lockstep lockstep{stage_.now(), agents.empty() ? 1 : 1 / speed};
  for (std::size_t place = 0; place < agents.size(); ++place) {
    const Agent& agent = stage_.agents()[agents[place]];
    Approach& approach = approaches[place];
    if (approach.route.empty()) {
      fresh_.setbacks.push_back({agent.index, "it has no cell of its own on which the fleet can stand"});
      continue;
    }
    lockstep.start = std::max(lockstep.start, approach.route.back().time);
    errands_.push_back({approach.cell, agent.traits().destination.value_or(approach.cell)});
    fresh_.plan.members.push_back({agent.index});
    fresh_.approaches.push_back(std::move(approach));
  }
  fresh_.plan.surroundings =
      std::make_shared<const Surroundings>(stage_, fresh_.plan.agents(), abilities, lockstep);
}

void JointPlanner::dropLostGoals(Workshop& workshop) {
  fleet::Problem& problem = workshop.problem();
  for (int member = 0; member < problem.size(); ++member) {
    const Agent& agent = agentOf(member);
    const std::optional<Conflict> taken = workshop.others().view().lastingReservation(errands_[member].to);
    if (taken || agent.outcome == Outcome::noPath) problem.setGoal(member, fleet::noVertex);
    if (!taken) continue;
    const Agent* other = taken->isDoor() ? nullptr : &stage_.agents()[taken->owner];
    const char* deed = other == nullptr ? "{} keeps closing on the goal" : "{} keeps crossing the goal";
    fresh_.setbacks.push_back(
        {agent.index, say(taken->until == infinity ? "{} parks on the goal" : deed, nameOf(stage_, *taken)),
         other != nullptr && other->running() && !other->announced});
  }
}

FleetSetback JointPlanner::setbackOfWay(int member, const OtherTraffic& others) const {
  const auto [from, to] = errands_[member];
  const SearchOptions options{.abilities = fresh_.plan.surroundings->abilities};
  const int agent = agentOf(member).index;
  const bool isOpen = others.view().mobility().canStand(to) &&
                      finderWithTimedDoorsOpen(stage_).connected(from, to, options.abilities);
  if (!isOpen) {
    return {agent, causeOfFailure(stage_, PathStatus::unreachable, from, to, options),
            mayClearByItself(stage_, from, to, options)};
  }
  if (others.closed().empty()) return {agent, "no way of straight steps leads to the goal"};
  return {agent, "no way of straight steps leads past what stands, parks or keeps coming in its way",
          others.mayOpen()};
}

void JointPlanner::noteSetback(const FleetSnag& snag, const OtherTraffic& others) {
  FleetSetback setback{agentOf(snag.agent).index, "", others.mayOpen() || hasMovingObstacles(stage_)};
  switch (snag.kind) {
    case Kind::sharedGoal:
      setback = {setback.agent, say("{} has the same goal", quote(agentOf(snag.other).id))};
      break;
    case Kind::cannotPass:
      setback.cause =
          say("it would have to pass {} in a corridor that has no junction, so no joint plan exists",
              quote(agentOf(snag.other).id));
      break;
    case Kind::exhausted:
      setback.cause = say("all {} arrangements that the fleet can reach were tried, so no joint plan exists",
                          fresh_.configurations);
      break;
    case Kind::outOfMoves:
      setback.cause = say("the joint search gave up after {} arrangements, though a plan may exist",
                          fresh_.configurations);
      break;
    case Kind::outOfMemory:
      setback = {setback.agent, say("the joint search would take more than {} MB", limits::runMegabytes)};
      break;
    default:
      setback = setbackOfWay(snag.agent, others);
  }
  fresh_.setbacks.push_back(std::move(setback));
}

Request<FreshPlan> JointPlanner::run(Random& random, bool isBrief) {
  gather();
  Workshop& workshop = Workshop::open(stage_, fresh_.plan.surroundings, errands_);
  fleet::Problem& problem = workshop.problem();
  dropLostGoals(workshop);
  const std::vector<FleetSnag> snags = co_await fleet::removeSnags(problem);
  for (const FleetSnag& snag : snags) {
    if (snag.agent >= 0) noteSetback(snag, workshop.others());
  }

  fleet::JointResult found{Kind::outOfMemory};
  if (problem.isTooLarge()) {
    for (const fleet::Vertex start : problem.starts()) found.paths.push_back({start});
  } else {
    const std::int64_t mostMoves = fleet::usualMostMoves(problem) / (isBrief ? 16 : 1);
    found = co_await fleet::searchJointly(problem, random, mostMoves);
  }
  fresh_.configurations = found.configurations;
  fresh_.gaveUp = found.snag == Kind::outOfMoves;
  for (int member = 0; member < problem.size(); ++member) {
    FleetMember& entry = fresh_.plan.members[member];
    entry.getsHome = problem.goalOf(member) == found.paths[member].back();
    if (entry.getsHome) entry.stepsAlone = problem.distance(member, problem.starts()[member]);
    if (!problem.isHome(member, found.paths[member].back()))
      noteSetback({found.snag, member}, workshop.others());
  }

  workshop.takePaths(std::move(found.paths));
  co_await workshop.refiner().avoidOutsiders(random);
  for (int member = 0; member < problem.size(); ++member) {
    fresh_.plan.members[member].course = workshop.courseOf(member);
    co_await Spend{fresh_.plan.members[member].course->cost() + problem.takeWork()};
  }
  co_return std::move(fresh_);
}

}  // namespace

bool isOfFleet(const Stage& stage, const Agent& agent) {
  return agent.traits().keepsLockstep && stage.isPresent(agent) && agent.outcome != Outcome::stopped;
}

Request<FreshPlan> planJointly(const Stage& stage, Random& random, bool isBrief) {
  JointPlanner planner(stage);
  co_return co_await planner.run(random, isBrief);
}

}  // namespace headoff
