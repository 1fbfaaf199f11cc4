#include <algorithm>

#include "base/text.hpp"
#include "tasks/pursuit/iteration.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {
namespace {

constexpr double sameInstant = 1e-9;

class KnownRouteTactic : public Cloneable<KnownRouteTactic, AimingTactic> {
 public:
  using Cloneable::Cloneable;

 private:
  std::optional<Aim> choose(const Sighting& sighting) override {
    if (Iteration::applies(sighting)) return iteration_.aim(sighting);
    return aimInRealTime(sighting, defaultCloseRange, defaultDensityLimit);
  }

  Iteration iteration_;
};

// The end of the route, or of the next lap of a loop.
Waypoint farEnd(const Route& route, double now) {
  if (route.period() == 0) return route.waypoints().back();
  const double time = std::max(now + route.period(), route.waypoints().back().time);
  return route.between(time, time).back();
}

}  // namespace

Params Iteration::params() {
  return {Param::integer("rounds", "The most searches that the iteration may use.", 8, 1, 64),
          Param::flag("knowsMap", "Without the map, it treats a known route as unknown.", true)};
}

bool Iteration::applies(const Sighting& sighting) {
  return sighting.task["knowsMap"].flag() && hasKnownRoute(sighting.target);
}

bool Iteration::isStale(const Sighting& sighting) const {
  const Route& route = sighting.target.plan;
  const bool hasPassed = answer_ && sighting.stage.now() > answer_->targetTime + sameInstant &&
                         answer_->targetTime < route.endTime();
  return hasPassed || revision_ != unforeseenRevision(sighting.stage) ||
         routeVersion_ != sighting.target.planVersion;
}

std::optional<Waypoint> Iteration::nextGuess(const Sighting& sighting) const {
  const Route& route = sighting.target.plan;
  if (rounds_.empty()) return farEnd(route, sighting.stage.now());
  const auto [meeting, arrival] = rounds_.back();
  if (arrival >= meeting.time - sameInstant || std::ssize(rounds_) >= sighting.task["rounds"].integer()) {
    return std::nullopt;
  }
  // At worst the pursuer reaches the aim, and then walks back along the route until the two meet.
  const double ownSpeed = sighting.self.speed;
  const double targetSpeed = sighting.target.speed;
  const double time = (targetSpeed * meeting.time + ownSpeed * arrival) / (targetSpeed + ownSpeed);
  const Waypoint guess = route.between(time - sameInstant, time - sameInstant).back();
  return guess.time < meeting.time - sameInstant ? std::optional(guess) : std::nullopt;
}

std::optional<Aim> Iteration::aim(const Sighting& sighting) {
  if (isStale(sighting)) {
    *this = {};
    revision_ = unforeseenRevision(sighting.stage);
    routeVersion_ = sighting.target.planVersion;
  }
  if (answer_) return *answer_;
  SearchOptions options = readSearchOptions(sighting.task);
  options.abilities = sighting.self.abilities;
  while (const std::optional<Waypoint> guess = nextGuess(sighting)) {
    const std::optional<PathResult> path = sighting.stage.findPathAtOnce(
        sighting.self, nearestCell(sighting.from.at), nearestCell(guess->at), options);
    if (!path) return std::nullopt;
    rounds_.push_back({*guess, sighting.from.time + path->cost / sighting.self.speed});
  }
  answer_ = std::make_shared<const Aim>(conclude(sighting));
  return *answer_;
}

Aim Iteration::conclude(const Sighting& sighting) const {
  // Pauses, rough ground and one-way tiles can make a later guess too early. The one before it then stands.
  const bool overshot =
      rounds_.size() > 1 && rounds_.back().arrival > rounds_.back().meeting.time + sameInstant;
  const Round& chosen = rounds_[rounds_.size() - (overshot ? 2 : 1)];
  Aim aim{.cell = nearestCell(chosen.meeting.at), .targetTime = chosen.meeting.time, .isFirm = true};
  const char* plural = rounds_.size() == 1 ? "" : "s";
  aim.reason = say("Settles on {} on the route of {} after {} round{}", aim.cell, sighting.target.id,
                   rounds_.size(), plural);
  Value rounds = Value::list();
  std::vector<float> rings;
  for (const Round& round : rounds_) {
    const Vec at = round.meeting.at;
    rounds.push(Value::record({{"at", at}, {"pursuer", round.arrival}, {"target", round.meeting.time}}));
    if (&round == &chosen) continue;
    rings.insert(rings.end(), {static_cast<float>(at.x), static_cast<float>(at.y), 0.35F});
    aim.workings.label(Role::detail, at,
                       say("{}: {} vs {} s", rounds.items().size(), decimal(round.arrival, 1),
                           decimal(round.meeting.time, 1)));
  }
  aim.workings.add(Form::rings, Role::detail, "Earlier rounds: pursuer vs target", rings);
  aim.details.set("rounds", rounds);
  return aim;
}

ChaseMethod knownRouteMethod() {
  return {
      {"known-route", "Starts at the end of the target's route, and moves its aim back while it is early.",
       withSearchParams(Iteration::params())},
      [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<KnownRouteTactic>(task); }};
}

}  // namespace headoff
