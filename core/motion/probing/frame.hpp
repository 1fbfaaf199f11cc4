#pragma once

#include <array>
#include <vector>

#include "motion/probing/caster.hpp"

namespace headoff {

constexpr double ankleHeight = 0.1;
// How far ahead a body looks, from its centre.
constexpr double probeLength = 1;

enum class Verdict { jump, crawl, squeeze, fly, goAround, crouch };

// What a body makes of a frame of probes, and why.
struct FrameReading {
  enum class Pattern {
    topClear,
    bottomClear,
    betweenRows,
    highAndLow,
    risingGround,
    slit,
    ledge,
    oneWayTile,
    lowCover
  };
  // Why it goes round although some rows are clear.
  enum class Hindrance { none, noRoomToJump, cannotJump, noRoomToCrawl, cannotCrawl };

  Verdict verdict = Verdict::goAround;
  Pattern pattern = Pattern::highAndLow;
  Hindrance hindrance = Hindrance::none;
  int hits = 0;
  double extent = 0;  // how far the ground rises, or how wide the body is in the slit
};

// Blood 2's frame of probes round an obstruction, and what the body makes of it.
struct ProbeFrame {
  static constexpr int rows = 4;
  static constexpr int columns = 3;

  Vec from;
  Vec heading;  // square to the face that was struck
  double width = 0;
  double reach = 0;
  double feet = 0;
  std::array<double, rows> heights{};                    // above the feet, lowest first
  std::array<std::array<double, columns>, rows> hits{};  // distances, left to right; infinity for a miss

  FrameReading reading;
  double climb = 0;          // of a jump or a flight
  std::vector<Vec> passage;  // the way through a slit, or onto what it jumps

  Vec startOf(int column) const;
  bool saysGoRound() const { return reading.verdict == Verdict::goAround; }
};

// The rays alone, without a verdict.
ProbeFrame castFrame(const Body& body, const Caster& caster, Vec heading, double reach);

// Frames what the body has run into on its way to `to`.
ProbeFrame frameObstruction(const Body& body, const Caster& caster, const Hit& hit, Vec to);

// To the left of someone heading that way, on a map whose y grows downwards.
inline Vec leftOf(Vec heading) { return {heading.y, -heading.x}; }

}  // namespace headoff
