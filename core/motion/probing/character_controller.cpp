#include "motion/probing/character_controller.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double gravity = 40;
constexpr double crampedPace = 0.5;
constexpr double obstructedBelow = 0.9;
constexpr double wayPastFace = 3 * standOff;
// Long moves are made in pieces, so that each stair and each drop is judged from the one before.
constexpr double longestPiece = 0.25;

// Moves along a way that has been swept, stepping up onto anything low. False when there is no headroom.
bool stepTo(Body& body, const Caster& caster, Vec place) {
  Body moved = body.movedTo(place);
  const double ground = caster.groundUnder(moved);
  if (ground > moved.feet) {
    moved.feet = ground;
    moved.footing = ground;
    if (caster.isEmbedded(moved)) return false;
  }
  body = moved;
  return true;
}

}  // namespace

std::optional<Hit> advanceBody(Body& body, const Caster& caster, Vec to, double step) {
  const Vec heading = unit(to - body.at);
  while (step > 0 && body.at != to) {
    const double remaining = distance(body.at, to);
    const double piece = std::min({step, remaining, longestPiece});
    const std::optional<Hit> hit = caster.sweep(body, heading, std::min(remaining, piece + standOff));
    const double allowed = hit ? std::clamp(hit->distance - standOff, 0.0, piece) : piece;
    const Vec place = allowed >= remaining - touching ? to : body.at + heading * allowed;
    if (!stepTo(body, caster, place)) return Hit{0, heading, {body.block()}};
    if (hit) return hit;
    step -= piece;
  }
  return std::nullopt;
}

void CharacterController::perform(const ProbeFrame& frame) {
  holdFor_ = wayPastFace;
  passage_ = frame.passage;
  if (frame.reading.verdict == Verdict::crawl) body_.crouched = true;
  if (frame.reading.verdict == Verdict::squeeze) body_.squeezed = true;
  if (frame.climb > 0) {
    apex_ = body_.feet + frame.climb;
    body_.airborne = true;
    body_.crouched = false;
  }
}

void CharacterController::rise(double seconds) {
  const double speed = std::sqrt(2 * gravity * (apex_ - body_.feet));
  body_.feet = std::min(apex_, body_.feet + speed * seconds);
  if (body_.feet == apex_) apex_ = -infinity;
}

void CharacterController::fall(const Caster& caster, double seconds) {
  double ground = caster.groundUnder(body_);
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

void CharacterController::land(const Caster& caster) {
  constexpr double longEnough = 10;
  apex_ = -infinity;
  fall(caster, longEnough);
}

void CharacterController::straighten(const Caster& caster) {
  if (body_.squeezed) {
    Body wider = body_;
    wider.squeezed = false;
    if (caster.fits(wider) && caster.canStay(wider)) body_ = wider;
  }
  if (body_.crouched) {
    Body taller = body_;
    taller.crouched = false;
    if (caster.fits(taller)) body_ = taller;
  }
}

WalkResult CharacterController::walk(const Caster& caster, Vec to, double speed, double seconds) {
  if (apex_ > body_.feet) {
    rise(seconds);
    return {};
  }
  if (ducking_) body_.crouched = true;
  if (!passage_.empty()) to = passage_.front();
  const Vec from = body_.at;
  const bool isCramped = body_.crouched || body_.squeezed;
  const double pace = (isCramped ? crampedPace : 1) / caster.costAt(from);
  WalkResult result{.intended = speed * pace * seconds};
  // Anyone may duck, but only a crawler gets under things by it.
  const bool wasCrouched = body_.crouched;
  if (!body_.can(Mode::crawl)) body_.crouched = false;
  const std::optional<Hit> hit = advanceBody(body_, caster, to, result.intended);
  body_.crouched = wasCrouched;
  result.moved = distance(from, body_.at);
  const bool blocked = hit && result.moved < obstructedBelow * std::min(result.intended, distance(from, to));
  // In the air it cannot do anything about an obstruction, so it lands first.
  const bool wasAirborne = body_.airborne;

  if (blocked) passage_.clear();
  if (passage_.empty()) {
    holdFor_ = blocked || body_.at == to ? 0 : holdFor_ - result.moved;
  } else if (body_.at == to) {
    passage_.erase(passage_.begin());
  }
  if (holdFor_ <= 0) {
    fall(caster, seconds);
    if (!ducking_ && !blocked) straighten(caster);
  }
  if (blocked && !wasAirborne && !body_.airborne) result.obstruction = hit;
  return result;
}

std::optional<Hit> CharacterController::testWalk(const Caster& caster, Vec to) const {
  constexpr int mostStrides = 64;
  constexpr double strideLength = 0.25;
  CharacterController copy = *this;
  std::optional<Hit> obstruction;
  for (int strides = 0; strides < mostStrides; ++strides) {
    if (copy.body_.at == to) return std::nullopt;
    const WalkResult result = copy.walk(caster, to, strideLength * caster.costAt(copy.body_.at), 1);
    if (!result.obstruction) continue;
    obstruction = result.obstruction;
    if (!body_.abilities.any()) break;
    const ProbeFrame frame = frameObstruction(copy.body_, caster, *obstruction, to);
    if (frame.saysGoRound()) break;
    copy.perform(frame);
  }
  return obstruction ? obstruction : Hit{0, unit(to - body_.at), {}};
}

}  // namespace headoff
