#include "tasks/steering/bodies.hpp"

#include <algorithm>

#include "sim/obstacles.hpp"
#include "tasks/steering/steered_body.hpp"

namespace headoff {
namespace {

// A body takes no step in the tick in which its task ends.
constexpr double longestPause = 2.5 * tickSeconds;

// One that is being chased does not make room, which would be to flee.
RestingBody* restingBodyOf(const Stage& stage, const Agent& agent) {
  const bool rests = !agent.running() && agent.outcome != Outcome::stopped && !agent.hunted;
  SteeredBody* body = rests && stage.isPresent(agent) ? agent.behaviour.as<SteeredBody>() : nullptr;
  return body != nullptr ? body->resting() : nullptr;
}

}  // namespace

Request<> Bodies::catchUp(Stage& stage) {
  const bool isNewTick = std::exchange(lastTick_, stage.tick()) != stage.tick();
  if (!isNewTick || entries_.empty() || stage.hasEnded()) return Done{};
  return moveThoseAtRest(stage);
}

Request<> Bodies::moveThoseAtRest(Stage& stage) {
  for (Agent& agent : stage.agents()) {
    RestingBody* body = restingBodyOf(stage, agent);
    if (body == nullptr) continue;
    co_await body->step(stage, agent);
    co_await Spend{1};
  }
  co_return {};
}

bool Bodies::busy(const Stage& stage) const {
  return std::ranges::any_of(stage.agents(), [&](const Agent& agent) {
    const RestingBody* body = restingBodyOf(stage, agent);
    return body != nullptr && !body->hasSettled(stage, agent);
  });
}

Bodies::Entry& Bodies::entryOf(const Agent& agent) {
  if (agent.index >= std::ssize(entries_)) entries_.resize(agent.index + 1);
  return entries_[agent.index];
}

void Bodies::noteStep(const Agent& agent, const Disc& after, double now) {
  Entry& entry = entryOf(agent);
  if (entry.steppedAt < now) {
    entry.earlier = now - entry.steppedAt < longestPause ? std::optional(entry.latest) : std::nullopt;
  }
  entry.latest = after;
  entry.steppedAt = now;
}

const Disc* Bodies::lastStepOf(const Agent& agent, double time) const {
  if (agent.index >= std::ssize(entries_)) return nullptr;
  const Entry& entry = entries_[agent.index];
  if (entry.steppedAt >= time) return entry.earlier ? &*entry.earlier : nullptr;
  return time - entry.steppedAt < longestPause ? &entry.latest : nullptr;
}

const Bodies::Claim* Bodies::claimOf(const Stage& stage, const Agent& agent) const {
  if (agent.index >= std::ssize(entries_) || !stage.isPresent(agent)) return nullptr;
  const std::optional<Claim>& claim = entries_[agent.index].claim;
  const bool isOnItsErrand = agent.running() || agent.outcome == Outcome::arrived;
  const bool holds = claim && isOnItsErrand && agent.traits().isFreeBody;
  return holds && agent.traits().destination == claim->goal ? &*claim : nullptr;
}

int Bodies::claimsAt(const Stage& stage, Cell goal) const {
  const auto count = claimCounts_.find(stage.grid().indexOf(goal));
  return count == claimCounts_.end() ? 0 : count->second;
}

void Bodies::claim(const Agent& agent, Cell goal, Place place) { entryOf(agent).claim = {goal, place}; }

Request<Vec> Bodies::claimPlace(Stage& stage, Agent& agent, Cell goal, double radius) {
  std::vector<Place> taken;
  bool isGoalTaken = false;
  int claims = 1;
  for (const Agent& other : stage.agents()) {
    if (other.index == agent.index || !stage.isPresent(other)) continue;
    const Traits& traits = other.traits();
    const Claim* theirs = claimOf(stage, other);
    const bool isBound = traits.destination && other.running();
    if (theirs == nullptr && isBound && *traits.destination == goal) continue;
    const Vec end = isBound ? traits.destination->centre() : stage.positionOf(other);
    taken.push_back(theirs != nullptr ? theirs->place : Place{end, other.pose.width / 2});
    // A mind that has got there has moved on to another action, and so has no claim.
    const bool sharesGoal =
        theirs != nullptr ? theirs->goal == goal : traits.hasMind && traits.isFreeBody && !isBound;
    if (!sharesGoal) continue;
    ++claims;
    isGoalTaken = isGoalTaken || distance(taken.back().at, goal.centre()) < radius + taken.back().radius;
  }
  co_await Spend{std::ssize(stage.agents()) / 8};
  Cell place = goal;
  if (isGoalTaken) {
    const Mobility mobility(gridWithout(stage, Clearing::movingObstacles), agent.abilities);
    const Place body{stage.positionOf(agent), radius};
    place = co_await placeNear(goal, body, std::move(taken), mobility);
  }
  claim(agent, goal, {place.centre(), radius});
  claimCounts_[stage.grid().indexOf(goal)] = claims;
  co_return place.centre();
}

}  // namespace headoff
