#include "tasks/probing/walker.hpp"

#include <algorithm>
#include <utility>

namespace headoff {
namespace {

constexpr double gravity = 40;
constexpr double crampedPace = 0.5;
constexpr double obstructedBelow = 0.9;
constexpr double wayPastFace = 3 * standOff;

}  // namespace

void Walker::perform(const ProbeFrame& frame) {
  holdFor_ = wayPastFace;
  passage_ = frame.passage;
  if (frame.verdict == Verdict::crawl) body_.crouched = true;
  if (frame.verdict == Verdict::squeeze) body_.squeezed = true;
  if (frame.climb > 0) {
    apex_ = body_.feet + frame.climb;
    body_.airborne = true;
    body_.crouched = false;
  }
}

void Walker::rise(double seconds) {
  const double speed = std::sqrt(2 * gravity * (apex_ - body_.feet));
  body_.feet = std::min(apex_, body_.feet + speed * seconds);
  if (body_.feet == apex_) apex_ = -infinity;
}

void Walker::fall(const Surroundings& around, double seconds) {
  double ground = body_.ground(around);
  if (ground <= -ceiling) ground = std::min(body_.feet, body_.footing);  // flying over a pit
  body_.airborne = ground < body_.feet;
  if (body_.airborne) {
    fallSpeed_ += gravity * seconds;
    body_.feet = std::max(ground, body_.feet - fallSpeed_ * seconds);
    body_.airborne = ground < body_.feet;
  }
  if (body_.airborne) return;
  fallSpeed_ = 0;
  body_.footing = body_.feet;
}

void Walker::land(const Surroundings& around) {
  constexpr double longEnough = 10;
  apex_ = -infinity;
  fall(around, longEnough);
}

void Walker::straighten(const Surroundings& around) {
  if (body_.squeezed) {
    Body wider = body_;
    wider.squeezed = false;
    if (wider.fits(around) && wider.canStay(around)) body_ = wider;
  }
  if (body_.crouched) {
    Body taller = body_;
    taller.crouched = false;
    if (taller.fits(around)) body_ = taller;
  }
}

Stride Walker::walk(const Surroundings& around, Vec to, double speed, double seconds) {
  if (apex_ > body_.feet) {
    rise(seconds);
    return {};
  }
  if (ducking_) body_.crouched = true;
  if (!passage_.empty()) to = passage_.front();
  const Vec from = body_.at;
  const double pace = (body_.crouched || body_.squeezed ? crampedPace : 1) / around.costAt(from);
  Stride stride{.intended = speed * pace * seconds};
  // Anyone may duck, but only a crawler gets under things by it.
  const bool wasCrouched = std::exchange(body_.crouched, body_.crouched && body_.can(Mode::crawl));
  const std::optional<Hit> hit = body_.advance(around, to, stride.intended);
  body_.crouched = wasCrouched;
  stride.moved = distance(from, body_.at);
  const bool blocked = hit && stride.moved < obstructedBelow * std::min(stride.intended, distance(from, to));
  // In the air it cannot do anything about an obstruction, so it lands first.
  const bool wasAirborne = body_.airborne;

  if (blocked) passage_.clear();
  if (passage_.empty()) {
    holdFor_ = blocked || body_.at == to ? 0 : holdFor_ - stride.moved;
  } else if (body_.at == to) {
    passage_.erase(passage_.begin());
  }
  if (holdFor_ <= 0) {
    fall(around, seconds);
    if (!ducking_ && !blocked) straighten(around);
  }
  if (blocked && !wasAirborne && !body_.airborne) stride.obstruction = hit;
  return stride;
}

std::optional<Hit> Walker::rehearse(const Surroundings& around, Vec to) const {
  constexpr int mostStrides = 64;
  constexpr double strideLength = 0.25;
  Walker ghost = *this;
  std::optional<Hit> obstruction;
  for (int strides = 0; strides < mostStrides; ++strides) {
    if (ghost.body_.at == to) return std::nullopt;
    const Stride stride = ghost.walk(around, to, strideLength * around.costAt(ghost.body_.at), 1);
    if (!stride.obstruction) continue;
    obstruction = stride.obstruction;
    if (!body_.abilities.any()) break;
    const ProbeFrame frame = frameObstruction(ghost.body_, around, *obstruction, to);
    if (frame.verdict == Verdict::goAround) break;
    ghost.perform(frame);
  }
  return obstruction ? obstruction : Hit{0, unit(to - body_.at), {}};
}

}  // namespace headoff
