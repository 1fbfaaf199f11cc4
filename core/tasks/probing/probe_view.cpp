#include "tasks/probing/probe_view.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double sliceReach = 6;

// How far the front of an axis-aligned box is from its centre.
double frontOf(const Body& body, Vec heading) {
  return body.width() / 2 / std::max(std::abs(heading.x), std::abs(heading.y));
}

Value describeSolid(const Solid& solid, double from, double to) {
  constexpr std::array kinds{"ground", "obstacle", "agent", "hole", "ledge"};
  return Value::record({{"kind", kinds[static_cast<int>(solid.kind)]},
                        {"from", from},
                        {"to", to},
                        {"bottom", std::max(solid.bottom, -ceiling)},
                        {"top", std::min(solid.top, ceiling)},
                        {"agent", solid.agent}});
}

// Obstacles are placed where the body's box would touch them; the ground is cut along its centre line.
Value sliceAlong(const Body& body, const Surroundings& around, Vec heading) {
  const Footprint line = Footprint::around(body.at, 4 * touching);
  const Footprint way = body.movedTo(body.at - heading * sliceReach)
                            .area()
                            .joined(body.movedTo(body.at + heading * sliceReach).area());
  Value slice = Value::list();
  for (const Solid& solid : around.solidsIn(way)) {
    const bool flat = solid.kind == Solid::Kind::ground || solid.kind == Solid::Kind::hole;
    const std::optional<Crossing> crossing = crossingOf(flat ? line : body.area(), heading, solid.area);
    if (!crossing) continue;
    const double inset = flat ? 0 : std::min(body.width() / 2, (crossing->leave - crossing->enter) / 3);
    slice.push(describeSolid(solid, crossing->enter + inset, crossing->leave - inset));
  }
  return slice;
}

}  // namespace

GroundProbe probeGround(const Body& body, const Surroundings& around, Vec heading, double travel) {
  const double ahead = frontOf(body, heading) + standOff + std::min(travel, probeLength);
  const double surface = surfaceUnder(around, body.at + heading * ahead, body.feet);
  return {ahead, surface, surface < body.footing - Mobility::ledgeHeight - touching};
}

void drawGroundProbe(Vec at, bool findsLedge, Overlay& overlay) {
  const std::vector<float> disc{static_cast<float>(at.x), static_cast<float>(at.y),
                                findsLedge ? 0.14F : 0.07F};
  overlay.add(Form::discs, findsLedge ? Role::bad : Role::good, findsLedge ? "Ledge" : "Downward probe",
              disc);
}

void drawFrame(const ProbeFrame& frame, Overlay& overlay) {
  std::vector<Vec> hits;
  std::vector<Vec> misses;
  // From above, the rows of a column would hide each other, so they are fanned out a little.
  constexpr double fan = 0.05;
  for (int row = 0; row < ProbeFrame::rows; ++row) {
    for (int column = 0; column < ProbeFrame::columns; ++column) {
      const double hit = frame.hits[row][column];
      const Vec start = frame.startOf(column) + leftOf(frame.heading) * (fan * (row - 1.5));
      std::vector<Vec>& ends = hit < infinity ? hits : misses;
      ends.insert(ends.end(), {start, start + frame.heading * std::min(hit, frame.reach)});
    }
  }
  overlay.add(Form::segments, Role::good, "Probe: miss", misses);
  overlay.add(Form::segments, Role::bad, "Probe: hit", hits);
}

Value describeSide(const Body& body, const Surroundings& around, Vec heading, const GroundProbe& probe) {
  return Value::record({{"width", body.width()},
                        {"height", body.height()},
                        {"standing", body.physique.height},
                        {"feet", body.feet},
                        {"footing", body.footing},
                        {"solids", sliceAlong(body, around, heading)},
                        {"groundProbe", Value::record({{"ahead", probe.ahead},
                                                       {"surface", probe.surface},
                                                       {"findsLedge", probe.findsLedge}})}});
}

Value describeFrame(const ProbeFrame& frame) {
  Value rows = Value::list();
  for (int row = 0; row < ProbeFrame::rows; ++row) {
    Value probes = Value::list();
    for (const double hit : frame.hits[row]) {
      probes.push(Value::record({{"hit", hit < infinity}, {"length", std::min(hit, frame.reach)}}));
    }
    rows.push(Value::record({{"height", frame.heights[row]}, {"probes", probes}}));
  }
  return Value::record(
      {{"rows", rows}, {"feet", frame.feet}, {"verdict", nameOf(frame.verdict)}, {"words", frame.inWords()}});
}

}  // namespace headoff
