#include "motion/probing/detour.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double pauseForMovers = 0.3;
constexpr double pauseForScenery = 0.5;
constexpr int mostPausesForScenery = 20;
constexpr int mostDoublings = 5;
constexpr double clearLean = 0.2;

// Whether the body, having got there, could jump, crawl or squeeze past what the cast has hit.
bool isPassable(const Body& body, const Caster& caster, Vec heading, const Hit& hit, Vec to) {
  if (!body.abilities.any()) return false;
  const Body there = body.movedTo(body.at + heading * std::max(0.0, hit.distance - standOff));
  return !frameObstruction(there, caster, hit, to).saysGoRound();
}

}  // namespace

// Shifts one side's probe by another width, or as far as it goes, and casts forward. True on a miss.
bool Detour::widen(const ProbeContext& context, Side& side, Vec heading) {
  const Body& body = context.body();
  const Body before = body.movedTo(body.at + side.way * side.offset);
  double shift = body.size.width;
  if (const std::optional<Hit> contact = context.caster.sweep(before, side.way, shift)) {
    side.closed = true;
    shift = std::max(0.0, contact->distance - standOff);
    casts_.push_back({before.at, before.at + side.way * (contact->distance + body.width() / 2), true});
  }
  side.offset += shift;
  const Body shifted = body.movedTo(body.at + side.way * side.offset);
  const Vec end = shifted.at + heading * probeLength;
  const std::optional<Hit> hit = context.caster.sweep(shifted, heading, probeLength);
  const bool misses = !hit || isPassable(shifted, context.caster, heading, *hit, end);
  const double castLength = misses ? probeLength : hit->distance + body.width() / 2;
  casts_.push_back({shifted.at, shifted.at + heading * castLength, !misses});
  return misses;
}

void Detour::plan(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame, Vec to,
                  int obstructions) {
  const Vec at = context.body().at;
  const Vec towards = unit(to - at);
  // Slanted probes can miss a long wall just by being short, and lead back to the same spot for ever. So
  // once it stops getting nearer, it probes along the face itself, and twice as far each time.
  const bool stalled = obstructions >= 2;
  const Vec heading = stalled ? hit.inwards : towards;
  const int widenings = stalled ? widenings_ << std::min(obstructions - 2, mostDoublings) : widenings_;
  casts_.clear();
  castAt_ = context.now;
  Side left{leftOf(heading)};
  Side right{Vec{} - left.way};
  // The nearer end may be the one that it has just come round, so its first try at a face keeps to the goal's
  // side.
  const double lean = dot(towards, left.way);
  const bool isNewFace = lastFace_ != hit.inwards;
  lastFace_ = hit.inwards;
  left.closed = isNewFace && lean < -clearLean;
  right.closed = isNewFace && lean > clearLean;
  for (int widening = 0; widening < widenings; ++widening) {
    for (Side* side : {&left, &right}) {
      if (side->closed || !widen(context, *side, heading)) continue;
      const Vec corner = at + side->way * side->offset;
      points_ = {corner, corner + heading * probeLength};
      context.record(probe_reason::Sidesteps{frame.reading, side->offset, side == &left, true});
      return;
    }
  }
  // Walking off along the wall would lose the gap that a moving shape or box is about to leave.
  const bool isMovingScenery = hit.solid.moves && hit.solid.kind != Solid::Kind::agent;
  if (isMovingScenery && obstructions <= mostPausesForScenery) {
    waitUntil_ = context.now + pauseForScenery;
    if (obstructions <= 1) context.record(probe_reason::WaitsForOpening{nearestCell(to), hit.solid});
    return;
  }
  const Side& roomier = right.offset > left.offset + touching ? right : left;
  points_ = {at + roomier.way * roomier.offset};
  if (hit.solid.moves) waitUntil_ = context.now + pauseForMovers;
  context.record(probe_reason::Sidesteps{frame.reading, roomier.offset, &roomier == &left, false});
}

std::optional<Vec> Detour::next(const ProbeContext& context) {
  const Vec at = context.body().at;
  while (!points_.empty() && points_.front() == at) points_.erase(points_.begin());
  if (!points_.empty()) return points_.front();
  return context.now < waitUntil_ ? std::optional(at) : std::nullopt;
}

ProbeWorkings Detour::workings(Vec at, double now) const {
  ProbeWorkings workings;
  if (!points_.empty()) {
    workings.wayRound = points_;
    workings.wayRound.insert(workings.wayRound.begin(), at);
  } else if (now > castAt_ + probesShownFor) {
    return workings;
  }
  for (const Cast& cast : casts_) {
    std::vector<Vec>& ends = cast.hit ? workings.hits : workings.misses;
    ends.insert(ends.end(), {cast.from, cast.to});
  }
  return workings;
}

}  // namespace headoff
