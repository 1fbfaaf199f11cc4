#include "sim/report.hpp"

#include <algorithm>
#include <map>

#include "sim/scoring.hpp"
#include "sim/stage.hpp"

namespace headoff {
namespace {

// An agent whose task has ended may still make room for others, but adds nothing by standing on.
double trackEnd(const Agent& agent, double now) {
  return agent.running() ? now : std::min(now, std::max(agent.outcomeTime, agent.plan.endTime()));
}

std::vector<Waypoint> reportedTrack(const Agent& agent, const Stage& stage) {
  return agent.track.until(agent.plan, trackEnd(agent, stage.now()));
}

Value summary(const Agent& agent, const Stage& stage) {
  return Value::record({{"outcome", nameOf(agent.outcome)},
                        {"time", agent.outcomeTime},
                        {"distance", agent.track.distanceUntil(agent.plan, stage.now())},
                        {"searches", agent.searches},
                        {"expanded", agent.expanded}});
}

// A catch is noticed a little after its exact time, so the log is not quite in order.
Value eventsInOrder(const Stage& stage, std::size_t count) {
  std::multimap<double, const Event*> byTime;
  for (std::size_t i = 0; i < count; ++i) {
    byTime.emplace_hint(byTime.end(), stage.events()[i].time, &stage.events()[i]);
  }
  Value events = Value::list();
  for (const auto& entry : byTime) events.push(describe(*entry.second, stage));
  return events;
}

// How many of the events that are kept came before the end.
std::size_t eventCountAt(const RunEnd* end, const Stage& stage) {
  if (end == nullptr) return stage.events().size();
  return end->eventCount - std::min(end->eventCount, stage.events().forgotten());
}

// When the last task ended, if that was in the tick that ended the run.
double reportedTime(const RunEnd* end, const Stage& stage) {
  if (end == nullptr) return stage.now();
  double last = -infinity;
  for (const Agent& agent : stage.agents()) last = std::max(last, agent.outcomeTime);
  return last > timeOfTick(end->tick) - tickSeconds ? last : timeOfTick(end->tick);
}

}  // namespace

Value describe(const Event& event, const Stage& stage) {
  Value described = Value::record({{"time", event.time},
                                   {"agent", event.agent < 0 ? "" : stage.agents()[event.agent].id},
                                   {"type", event.type},
                                   {"why", event.why}});
  for (const Member& detail : event.details.members()) {
    if (!described.has(detail.key)) described.set(detail.key, detail.value);
  }
  return described;
}

Value inspect(const Agent& agent, const Stage& stage) { return summary(agent, stage).set("why", agent.why); }

std::string runHash(const Stage& stage, const RunEnd* end) {
  Hasher hasher;
  for (const Agent& agent : stage.agents()) {
    hasher.addText(agent.id).addText(nameOf(agent.outcome)).addNumber(agent.outcomeTime);
    for (const Waypoint& waypoint : reportedTrack(agent, stage)) {
      hasher.addNumber(waypoint.at.x).addNumber(waypoint.at.y).addNumber(waypoint.time);
    }
  }
  for (std::size_t i = 0; i < eventCountAt(end, stage); ++i) {
    const Event& event = stage.events()[i];
    hasher.addNumber(event.time).addNumber(event.agent).addText(event.type);
  }
  hasher.addInteger(stage.terrain().width()).addText(stage.terrain().symbols());
  for (const Cloned<System>& system : end != nullptr ? end->systems : stage.systems()) {
    if (system) system->addTo(hasher);
  }
  return hasher.hex();
}

Value report(const Simulation& simulation) {
  const Stage& stage = simulation.stage();
  const RunEnd* end = simulation.end();
  std::vector<Member> agents;
  for (const Agent& agent : stage.agents()) {
    if (stage.find(agent.id) != &agent) continue;  // removed, and its id used again
    Value track = Value::list();
    for (const Waypoint& waypoint : reportedTrack(agent, stage)) {
      track.push(Value::list({waypoint.at.x, waypoint.at.y, waypoint.time}));
    }
    agents.push_back({agent.id, summary(agent, stage).set("track", track)});
  }
  return Value::record({{"time", reportedTime(end, stage)},
                        {"hash", runHash(stage, end)},
                        {"agents", Value::recordOfDistinct(std::move(agents))},
                        {"events", eventsInOrder(stage, eventCountAt(end, stage))}});
}

Value scores(const Stage& stage) { return requestScores(stage).finish(); }

}  // namespace headoff
