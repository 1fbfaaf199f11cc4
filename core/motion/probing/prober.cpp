#include "motion/probing/prober.hpp"

#include "motion/probing/depenetration.hpp"

namespace headoff {
namespace {

std::unique_ptr<ProbeMethod> makeMethod(const ProbeSettings& settings) {
  if (settings.method == ProbeSettings::Method::bug2) return makeBug2(settings);
  if (settings.method == ProbeSettings::Method::hybrid) return makeHybrid(settings);
  return makeBlood2(settings);
}

}  // namespace

Prober::Prober(const ProbeSettings& settings)
    : method_(makeMethod(settings)), coverSeeker_(settings.hideSeconds) {
  if (settings.plansWhenStuck) fallback_ = makeHybrid(settings);
}

bool Prober::makeRoom(const Caster& caster, std::vector<ProbeEvent>& events) {
  if (caster.canStay(body())) return true;
  const std::optional<Body> freed = depenetrate(body(), caster);
  if (!freed) return false;
  events.push_back({body().at, probe_reason::Displaced{body(), *freed}});
  place(*freed);
  method_->forgetWay();
  return true;
}

bool Prober::isLastMoveBlocked(const Caster& scenery) const {
  Body start = beforeMove_.body();
  if (!scenery.canStay(start) || !scenery.canStay(body())) return true;
  return advanceBody(start, scenery, body().at, infinity).has_value();
}

Request<ProbeStep> Prober::update(ProbeInput input) {
  ProbeStep step;
  const ProbeContext context{input, controller_, step.events};
  const Course course = co_await chooseCourse(context);
  if (course.ending) {
    controller_.land(input.present);
    step.ending = course.ending;
    co_return step;
  }
  const WalkResult walk = move(context, course.to);
  if (hasArrived(input) && walk.moved > 0) step.arrivesAfter = input.seconds * walk.moved / walk.intended;
  co_return step;
}

Request<Course> Prober::chooseCourse(const ProbeContext& context) {
  const Course standStill{body().at};
  const bool wasPushed = distance(context.at, body().at) > samePosition;
  if (wasPushed) co_return standStill;
  if (hasArrived(context)) co_return Course::end(ProbeOutcome::arrived, probe_reason::Arrived{obstructions_});

  Course course = co_await method_->steer(context);
  if (course.ending) {
    if (!turnToPlanning(context, *course.ending)) co_return course;
    course = standStill;
  }
  coverSeeker_.update(context);
  controller_.duck(coverSeeker_.inCover());
  co_return coverSeeker_.keepsStill(context.now) ? standStill : course;
}

// False when the ending stands.
bool Prober::turnToPlanning(const ProbeContext& context, const ProbeEnding& ending) {
  const auto* stuck = std::get_if<probe_reason::Stuck>(&ending.reason);
  if (stuck == nullptr || !fallback_) return false;
  probe_reason::Stuck reason = *stuck;
  reason.turnsToPlanning = true;
  context.record(reason);
  method_ = std::exchange(fallback_, {});
  return true;
}

WalkResult Prober::move(const ProbeContext& context, Vec to) {
  beforeMove_ = controller_;
  if (to != body().at) heading_ = unit(to - body().at);
  const WalkResult walk = controller_.walk(context.present, to, context.speed, context.seconds);
  if (walk.moved > standOff / 10) heading_ = unit(body().at - context.at);
  intendedTravel_ = walk.intended;
  if (!walk.obstruction) return walk;
  if (walk.obstruction->solid.opensAt < infinity) {
    waitForDoor(context, walk.obstruction->solid);
  } else {
    react(context, walk, *walk.obstruction, to);
  }
  return walk;
}

// It keeps its course, and so walks on as soon as the door lets it.
void Prober::waitForDoor(const ProbeContext& context, const Solid& door) {
  if (context.now < doorOpensAt_) return;
  doorOpensAt_ = door.opensAt;
  context.record(probe_reason::WaitsForDoor{nearestCell(door.area.centre()), door.opensAt - context.now});
}

void Prober::react(const ProbeContext& context, const WalkResult& walk, const Hit& hit, Vec to) {
  ++obstructions_;
  std::optional<Vec> ledge;
  if (hit.solid.kind == Solid::Kind::ledge && hit.solid.origin != Solid::Origin::oneWayTile) {
    ledge = body().at + hit.inwards * (body().width() / 2 + 3 * standOff);
    const bool isPit = hit.solid.bottom <= -ceiling;
    context.record(probe_reason::Ledge{isPit ? infinity : body().footing - hit.solid.bottom});
  } else {
    context.record(probe_reason::Obstructed{walk.moved, walk.intended, hit.solid});
  }
  const ProbeFrame frame = frameObstruction(body(), context.caster, hit, to);
  lastObstruction_ = Obstruction{frame, context.now, ledge};
  method_->obstructed(context, hit, frame);
  if (frame.saysGoRound()) return;
  const double height = frame.reading.verdict == Verdict::crawl ? body().size.crouched : frame.climb;
  context.record(probe_reason::Passes{frame.reading, height, frame.reach});
  controller_.perform(frame);
}

}  // namespace headoff
