#include "motion/probing/frame.hpp"

#include <algorithm>
#include <utility>

namespace headoff {
namespace {

// Rays are thin, so the whole box must also get this far past the face before a verdict stands.
constexpr double foothold = 0.25;
constexpr double slitSearchStep = 0.05;
constexpr double longestSlit = 8;

bool rowMisses(const ProbeFrame& frame, int row) {
  return *std::min_element(frame.hits[row].begin(), frame.hits[row].end()) == infinity;
}

bool getsIn(const Body& body, const Caster& caster, Vec heading) {
  return caster.fits(body) && !caster.sweep(body, heading, standOff + foothold);
}

bool getsOver(Body body, const Caster& caster, Vec heading, double climb) {
  Body column = body;
  column.crouched = false;
  column.size.height += climb;
  body.feet += climb;
  body.airborne = true;
  body.crouched = false;
  return caster.fits(column) && getsIn(body, caster, heading);
}

// The way through a slit just ahead of a squeezed body: to its mouth, then to where the body can widen again.
std::vector<Vec> passageAhead(const Body& thin, const Caster& caster, Vec heading) {
  Body wide = thin;
  wide.squeezed = false;
  const Vec aside = leftOf(heading) * thin.width();
  // Round a plain corner it need not squeeze.
  for (const Vec from : {thin.at - aside, thin.at, thin.at + aside}) {
    if (!caster.sweep(wide.movedTo(from), heading, standOff + foothold)) return {};
  }
  for (int steps = 2; steps * foothold <= longestSlit; ++steps) {
    const double depth = steps * foothold;
    if (caster.sweep(thin, heading, depth + standOff)) return {};
    const Vec exit = thin.at + heading * depth;
    if (caster.fits(wide.movedTo(exit))) return {thin.at, exit};
  }
  return {};
}

bool findSlit(ProbeFrame& frame, Body body, const Caster& caster, Vec to) {
  const bool wasSqueezed = std::exchange(body.squeezed, true);
  const double way = distance(body.at, to);
  if (!wasSqueezed && way <= 2 * probeLength && !caster.sweep(body, unit(to - body.at), way)) {
    Body there = body.movedTo(to);
    there.squeezed = false;
    if (!caster.fits(there)) return true;
  }
  for (int steps = 0; steps * slitSearchStep <= body.size.width; ++steps) {
    for (const double side : {1.0, -1.0}) {
      const Vec aside = leftOf(frame.heading) * side;
      const double offset = steps * slitSearchStep;
      if (steps > 0 && caster.sweep(body, aside, offset)) continue;
      frame.passage = passageAhead(body.movedTo(body.at + aside * offset), caster, frame.heading);
      if (!frame.passage.empty()) return true;
    }
  }
  return false;
}

// Coming at a corner on a slant, a body stops beside the face. This puts its edge just in front of it.
Body facing(const Body& body, const Hit& hit) {
  constexpr double leastOverlap = 0.01;
  const Vec along{std::abs(hit.inwards.y), std::abs(hit.inwards.x)};
  const double before = dot(hit.solid.area.least - body.area().most, along) + leastOverlap;
  const double beyond = dot(body.area().least - hit.solid.area.most, along) + leastOverlap;
  return body.movedTo(body.at + along * (std::max(0.0, before) - std::max(0.0, beyond)));
}

FrameReading::Pattern patternOf(bool upperClear, bool lowerClear) {
  using enum FrameReading::Pattern;
  if (upperClear) return lowerClear ? betweenRows : topClear;
  return lowerClear ? bottomClear : highAndLow;
}

FrameReading::Hindrance hindranceOf(const Body& body, bool upperClear, bool lowerClear) {
  using enum FrameReading::Hindrance;
  if (upperClear) return body.can(Mode::jump) ? noRoomToJump : cannotJump;
  if (lowerClear) return body.can(Mode::crawl) ? noRoomToCrawl : cannotCrawl;
  return none;
}

int countHits(const ProbeFrame& frame) {
  int hits = 0;
  for (const auto& row : frame.hits) {
    for (const double hit : row) hits += hit < infinity ? 1 : 0;
  }
  return hits;
}

bool canJump(const Body& body, const Caster& caster, Vec heading) {
  return body.can(Mode::jump) && getsOver(body, caster, heading, body.size.jump);
}

bool canCrawl(Body body, const Caster& caster, Vec heading) {
  if (!body.can(Mode::crawl) || body.crouched) return false;
  body.crouched = true;
  return getsIn(body, caster, heading);
}

void judge(ProbeFrame& frame, const Body& body, const Caster& caster, const Hit& hit, Vec to) {
  // Something short enough to jump is below the top row, however high the jump.
  const bool jumpsOverOwnHead = frame.heights[3] < frame.heights[2];
  const bool upperClear = rowMisses(frame, 2) && (rowMisses(frame, 3) || jumpsOverOwnHead);
  const bool lowerClear = rowMisses(frame, 0) && rowMisses(frame, 1);
  const bool mayFly = body.can(Mode::fly) && hit.solid.kind == Solid::Kind::ground;
  const bool maySqueeze = body.can(Mode::squeeze) && hit.solid.kind != Solid::Kind::agent;
  const double cliff = hit.solid.top - body.feet;

  FrameReading& reading = frame.reading;
  reading.pattern = patternOf(upperClear, lowerClear);
  reading.hits = countHits(frame);
  if (upperClear && canJump(body, caster, frame.heading)) {
    reading.verdict = Verdict::jump;
    frame.climb = body.size.jump;
  } else if (lowerClear && canCrawl(body, caster, frame.heading)) {
    reading.verdict = Verdict::crawl;
  } else if (mayFly && getsOver(body, caster, frame.heading, cliff)) {
    reading.verdict = Verdict::fly;
    reading.pattern = FrameReading::Pattern::risingGround;
    reading.extent = cliff;
    frame.climb = cliff;
  } else if (maySqueeze && findSlit(frame, body, caster, to)) {
    reading.verdict = Verdict::squeeze;
    reading.pattern = FrameReading::Pattern::slit;
    reading.extent = body.size.width / 2;
  } else {
    reading.hindrance = hindranceOf(body, upperClear, lowerClear);
  }
}

}  // namespace

Vec ProbeFrame::startOf(int column) const {
  // Just inside the body's edges, so that a wall that it only touches is not hit.
  const double edge = width / 2 - 4 * touching;
  return from + leftOf(heading) * (edge * (1 - column));
}

ProbeFrame castFrame(const Body& body, const Caster& caster, Vec heading, double reach) {
  const BodySize& size = body.size;
  ProbeFrame frame{.from = body.at,
                   .heading = heading,
                   .width = body.width(),
                   .reach = reach,
                   .feet = body.feet,
                   .heights = {ankleHeight, size.crouched, size.jump, size.height}};
  for (int row = 0; row < ProbeFrame::rows; ++row) {
    for (int column = 0; column < ProbeFrame::columns; ++column) {
      const std::optional<Hit> hit =
          caster.castRay(frame.startOf(column), body.feet + frame.heights[row], heading, frame.reach);
      frame.hits[row][column] = hit ? hit->distance : infinity;
    }
  }
  return frame;
}

ProbeFrame frameObstruction(const Body& body, const Caster& caster, const Hit& hit, Vec to) {
  const Body framer = facing(body, hit);
  const double reach = probeLength + (body.size.width - BodySize{}.width) / 2;
  ProbeFrame frame = castFrame(framer, caster, hit.inwards, reach);
  if (hit.solid.origin == Solid::Origin::oneWayTile) {
    frame.reading.pattern = FrameReading::Pattern::oneWayTile;
  } else if (hit.solid.kind == Solid::Kind::ledge) {
    frame.reading.pattern = FrameReading::Pattern::ledge;
  } else {
    judge(frame, framer, caster, hit, to);
  }
  // A climb goes square onto its foothold, since the way to the goal may be blocked up there.
  if (frame.climb > 0) frame.passage = {framer.at + frame.heading * (2 * standOff)};
  return frame;
}

}  // namespace headoff
