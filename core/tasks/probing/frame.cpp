#include "tasks/probing/frame.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

// Rays are thin, so the whole box must also get this far past the face before a verdict stands.
constexpr double foothold = 0.25;
constexpr double slitSearchStep = 0.05;
constexpr double longestSlit = 8;

bool rowMisses(const ProbeFrame& frame, int row) {
  return *std::min_element(frame.hits[row].begin(), frame.hits[row].end()) == infinity;
}

bool getsIn(const Body& body, const Surroundings& around, Vec heading) {
  return body.fits(around) && !body.sweep(around, heading, standOff + foothold);
}

bool getsOver(Body body, const Surroundings& around, Vec heading, double climb) {
  Body column = body;
  column.crouched = false;
  column.physique.height += climb;
  body.feet += climb;
  body.airborne = true;
  body.crouched = false;
  return column.fits(around) && getsIn(body, around, heading);
}

// The way through a slit just ahead of a squeezed body: to its mouth, then to where the body can widen again.
std::vector<Vec> passageAhead(const Body& thin, const Surroundings& around, Vec heading) {
  Body wide = thin;
  wide.squeezed = false;
  const Vec aside = leftOf(heading) * thin.width();
  // Round a plain corner it need not squeeze.
  for (const Vec from : {thin.at - aside, thin.at, thin.at + aside}) {
    if (!wide.movedTo(from).sweep(around, heading, standOff + foothold)) return {};
  }
  for (int steps = 2; steps * foothold <= longestSlit; ++steps) {
    const double depth = steps * foothold;
    if (thin.sweep(around, heading, depth + standOff)) return {};
    const Vec exit = thin.at + heading * depth;
    if (wide.movedTo(exit).fits(around)) return {thin.at, exit};
  }
  return {};
}

bool findSlit(ProbeFrame& frame, Body body, const Surroundings& around, Vec to) {
  const bool wasSqueezed = std::exchange(body.squeezed, true);
  const double way = distance(body.at, to);
  if (!wasSqueezed && way <= 2 * probeLength && !body.sweep(around, unit(to - body.at), way)) {
    Body there = body.movedTo(to);
    there.squeezed = false;
    if (!there.fits(around)) return true;
  }
  for (int steps = 0; steps * slitSearchStep <= body.physique.width; ++steps) {
    for (const double side : {1.0, -1.0}) {
      const Vec aside = leftOf(frame.heading) * side;
      const double offset = steps * slitSearchStep;
      if (steps > 0 && body.sweep(around, aside, offset)) continue;
      frame.passage = passageAhead(body.movedTo(body.at + aside * offset), around, frame.heading);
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

std::string patternOf(const ProbeFrame& frame, bool upperClear, bool lowerClear) {
  if (upperClear) return lowerClear ? "Blocked between the rows" : "Top rows clear, bottom blocked";
  if (lowerClear) return "Bottom rows clear, top blocked";
  int hits = 0;
  for (const auto& row : frame.hits) {
    for (const double hit : row) hits += hit < infinity ? 1 : 0;
  }
  return say("{} of 12 probes hit, high and low", hits);
}

void judge(ProbeFrame& frame, const Body& body, const Surroundings& around, const Hit& hit, Vec to) {
  // Something short enough to jump is below the top row, however high the jump.
  const bool upperClear = rowMisses(frame, 2) && (rowMisses(frame, 3) || frame.heights[3] < frame.heights[2]);
  const bool lowerClear = rowMisses(frame, 0) && rowMisses(frame, 1);
  frame.reason = patternOf(frame, upperClear, lowerClear);
  Body ducked = body;
  ducked.crouched = true;
  const double cliff = hit.solid.top - body.feet;
  if (upperClear && body.can(Mode::jump) && getsOver(body, around, frame.heading, body.physique.jump)) {
    frame.verdict = Verdict::jump;
    frame.climb = body.physique.jump;
  } else if (lowerClear && body.can(Mode::crawl) && !body.crouched && getsIn(ducked, around, frame.heading)) {
    frame.verdict = Verdict::crawl;
  } else if (hit.solid.kind == Solid::Kind::ground && body.can(Mode::fly) &&
             getsOver(body, around, frame.heading, cliff)) {
    frame.verdict = Verdict::fly;
    frame.climb = cliff;
    frame.reason = say("The ground rises by {}", cliff);
  } else if (body.can(Mode::squeeze) && hit.solid.kind != Solid::Kind::agent &&
             findSlit(frame, body, around, to)) {
    frame.verdict = Verdict::squeeze;
    frame.reason = say("Both sides blocked, but a body {} wide gets through", body.physique.width / 2);
  } else if (upperClear) {
    frame.reason += body.can(Mode::jump) ? ", but there is no room to jump" : ", but it cannot jump";
  } else if (lowerClear) {
    frame.reason += body.can(Mode::crawl) ? ", but there is no room to crawl" : ", but it cannot crawl";
  }
}

}  // namespace

const char* nameOf(Verdict verdict) {
  constexpr std::array names{"jump", "crawl", "squeeze", "fly", "go-around", "crouch"};
  return names[static_cast<int>(verdict)];
}

Vec ProbeFrame::startOf(int column) const {
  // Just inside the body's edges, so that a wall that it only touches is not hit.
  const double edge = width / 2 - 4 * touching;
  return from + leftOf(heading) * (edge * (1 - column));
}

std::string ProbeFrame::inWords() const {
  return say("{}: {}", reason, verdict == Verdict::goAround ? "go round" : nameOf(verdict));
}

ProbeFrame castFrame(const Body& body, const Surroundings& around, Vec heading, double reach) {
  const Physique& physique = body.physique;
  ProbeFrame frame{.from = body.at,
                   .heading = heading,
                   .width = body.width(),
                   .reach = reach,
                   .feet = body.feet,
                   .heights = {ankleHeight, physique.crouched, physique.jump, physique.height}};
  for (int row = 0; row < ProbeFrame::rows; ++row) {
    for (int column = 0; column < ProbeFrame::columns; ++column) {
      const std::optional<Hit> hit =
          around.castRay(frame.startOf(column), body.feet + frame.heights[row], heading, frame.reach);
      frame.hits[row][column] = hit ? hit->distance : infinity;
    }
  }
  return frame;
}

ProbeFrame frameObstruction(const Body& body, const Surroundings& around, const Hit& hit, Vec to) {
  const Body framer = facing(body, hit);
  const double reach = probeLength + (body.physique.width - Physique{}.width) / 2;
  ProbeFrame frame = castFrame(framer, around, hit.inwards, reach);
  if (hit.solid.kind == Solid::Kind::ledge) {
    frame.reason = "The ground ends ahead";
  } else {
    judge(frame, framer, around, hit, to);
  }
  // A climb goes square onto its foothold, since the way to the goal may be blocked up there.
  if (frame.climb > 0) frame.passage = {framer.at + frame.heading * (2 * standOff)};
  return frame;
}

}  // namespace headoff
