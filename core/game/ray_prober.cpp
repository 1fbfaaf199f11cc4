#include "game/ray_prober.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "game/body_checks.hpp"
#include "game/ray_caster.hpp"
#include "motion/probing/prober.hpp"

namespace headoff::game {
namespace {

// A longer frame gets a lower speed, so that its casts stay few.
constexpr double longestStride = 16;

// In the probing library's unit, in which a body is as wide as a person.
Body bodyOf(const RayProberSettings& settings, double scale) {
  const auto scaled = [&](std::optional<double> given, double usual, const char* field) {
    if (given) checkPositive(*given, field);
    return given ? *given / scale : usual;
  };
  BodySize size;
  size.height = scaled(settings.height, size.height, "body.height");
  size.crouched = scaled(settings.crouched, size.height / 2, "body.crouched");
  size.jump = scaled(settings.jump, size.jump, "body.jump");
  if (size.crouched > size.height) refuse("body.crouched", "must be no more than body.height.");
  if (settings.abilities.has(Mode::fly)) refuse("abilities.fly", "is of no use, since a cast finds no pits.");
  return {size, settings.abilities};
}

double roomTowardsGoal(const Body& body, const ProbeInput& input) {
  const double way = distance(body.at, input.goal);
  const std::optional<Hit> hit = input.caster.sweep(body, unit(input.goal - body.at), way);
  return hit ? hit->distance : way;
}

}  // namespace

// All that changes, so that a frame can be worked out on a copy.
struct ProberJourney {
  struct Defeat {
    Vec at;
    Vec goal;
    double room;  // towards the goal
  };

  ProberAction action() const;
  bool staysStuck(const ProbeInput& input);
  Vec advance(const ProbeInput& input);

  Prober prober{makeBlood2({})};
  double now = 0;
  double sidestep = 0;
  bool isAtWaypoint = false;
  std::optional<Defeat> defeat;
};

ProberAction ProberJourney::action() const {
  const Body& body = prober.body();
  if (defeat) return ProberAction::stuck;
  if (body.airborne || body.feet > 0) return ProberAction::jump;
  if (body.crouched) return ProberAction::crawl;
  if (body.squeezed) return ProberAction::squeeze;
  return prober.workings(body.at, body.at, now).wayRound.empty() ? ProberAction::walk
                                                                 : ProberAction::goAround;
}

// It tries afresh once it or its goal has been moved, or what was in front of it has gone.
bool ProberJourney::staysStuck(const ProbeInput& input) {
  if (!defeat) return false;
  const Body body = prober.body().movedTo(input.at);
  const double moved = distance(defeat->at, input.at) + distance(defeat->goal, input.goal);
  if (moved < body.size.width && roomTowardsGoal(body, input) < defeat->room + body.size.width) return true;
  *this = {.now = now};
  prober.place(body);
  return false;
}

// Gives the move that the game should make.
Vec ProberJourney::advance(const ProbeInput& input) {
  // The game never lands exactly on a waypoint, so for one frame its word is not taken for that.
  const bool keepsOwnPlace =
      isAtWaypoint && distance(prober.body().at, input.at) < prober.body().size.width / 2;
  if (!keepsOwnPlace) prober.shiftTo(input.at);
  ProbeInput own = input;
  own.at = prober.body().at;
  const ProbeStep step = prober.update(own).finish();
  for (const ProbeEvent& event : step.events) {
    const auto* side = std::get_if<probe_reason::Sidesteps>(&event.reason);
    if (side != nullptr) sidestep = side->toTheLeft ? side->offset : -side->offset;
  }
  const Body& body = prober.body();
  if (step.ending) defeat = {input.at, input.goal, roomTowardsGoal(body, input)};
  const std::vector<Vec> wayRound = prober.workings(body.at, input.goal, now).wayRound;
  isAtWaypoint = wayRound.size() > 1 && wayRound[1] == body.at;
  return step.ending ? Vec{} : body.at - input.at;
}

struct RayProber::State {
  Cast cast;
  double scale;
  double speed;
  ProberJourney journey;
};

RayProber::RayProber(const RayProberSettings& settings, Cast cast) {
  checkPositive(settings.speed, "speed");
  checkPositive(settings.width, "body.width");
  checkSearchOptions({.abilities = settings.abilities});
  if (!cast) refuse("cast", "must be a function.");
  const double scale = settings.width / BodySize{}.width;
  state_ = std::make_unique<State>(State{std::move(cast), scale, settings.speed / scale, {}});
  state_->journey.prober.place(bodyOf(settings, scale));
}

RayProber::~RayProber() = default;

ProberMove RayProber::update(double seconds, Vec at, Vec goal) {
  const double scale = state_->scale;
  seconds = frameLength(seconds);
  checkScaled(at, scale, "at");
  checkScaled(goal, scale, "goal");
  ProberJourney journey = state_->journey;
  const RayCaster caster(state_->cast, scale);
  const ProbeInput input{.caster = caster,
                         .at = at / scale,
                         .goal = goal / scale,
                         .speed = std::min(state_->speed, longestStride / seconds),
                         .now = journey.now,
                         .seconds = seconds,
                         .stopsAtGoal = false};
  ProberMove move{.action = ProberAction::arrived};
  const bool hasArrived = distance(input.at, input.goal) <= standOff && !journey.prober.body().airborne;
  if (hasArrived) {
    // The next journey is not judged by how near this one got.
    const Body body = journey.prober.body().movedTo(input.at);
    journey = {};
    journey.prober.place(body);
  } else {
    if (!journey.staysStuck(input)) {
      move.velocity = limited(journey.advance(input) / seconds, input.speed) * scale;
    }
    move.action = journey.action();
  }
  journey.now += seconds;
  move.feet = journey.prober.body().feet * scale;
  move.sidestep = journey.sidestep * scale;
  state_->journey = std::move(journey);
  return move;
}

ProberShapes RayProber::explain() const {
  const ProberJourney& journey = state_->journey;
  const Vec at = journey.prober.body().at;
  const ProbeWorkings workings = journey.prober.workings(at, at, journey.now);
  ProberShapes shapes{workings.wayRound, workings.hits, workings.misses};
  for (std::vector<Vec>* points : {&shapes.wayRound, &shapes.hits, &shapes.misses}) {
    for (Vec& point : *points) point = point * state_->scale;
  }
  return shapes;
}

}  // namespace headoff::game
