#include "tasks/probing/probe_view.hpp"

#include <algorithm>

#include "tasks/probing/probe_words.hpp"
#include "tasks/probing/scene_caster.hpp"

namespace headoff {
namespace {

constexpr double sliceReach = 6;
constexpr double jumpShownOver = 2.2;

// The downward probe: how far ahead of the body's centre it is cast, and the height of what it meets.
struct GroundProbe {
  double ahead = 0;
  double surface = 0;
  bool findsLedge = false;
};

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
Value sliceAlong(const Body& body, const SceneCaster& caster, Vec heading) {
  const Footprint line = Footprint::around(body.at, 4 * touching);
  const Body behind = body.movedTo(body.at - heading * sliceReach);
  const Body ahead = body.movedTo(body.at + heading * sliceReach);
  const Footprint way = behind.area().joined(ahead.area());
  Value slice = Value::list();
  for (const Solid& solid : caster.solidsIn(way)) {
    const bool flat = solid.kind == Solid::Kind::ground || solid.kind == Solid::Kind::hole;
    const std::optional<Crossing> crossing = crossingOf(flat ? line : body.area(), heading, solid.area);
    if (!crossing) continue;
    const double inset = flat ? 0 : std::min(body.width() / 2, (crossing->leave - crossing->enter) / 3);
    slice.push(describeSolid(solid, crossing->enter + inset, crossing->leave - inset));
  }
  return slice;
}

// Cast just beyond where this tick's `travel` takes the front of the body.
GroundProbe probeGround(const Body& body, const SceneCaster& caster, Vec heading, double travel) {
  const double ahead = frontOf(body, heading) + standOff + std::min(travel, probeLength);
  const double surface = caster.surfaceUnder(body.at + heading * ahead, body.feet);
  return {ahead, surface, surface < body.lowestStep()};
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

Value describeSide(const Body& body, const SceneCaster& caster, Vec heading, const GroundProbe& probe) {
  return Value::record({{"width", body.width()},
                        {"height", body.height()},
                        {"standing", body.size.height},
                        {"feet", body.feet},
                        {"footing", body.footing},
                        {"solids", sliceAlong(body, caster, heading)},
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
  return Value::record({{"rows", rows},
                        {"feet", frame.feet},
                        {"verdict", nameOf(frame.reading.verdict)},
                        {"words", inWords(frame.reading)}});
}

void drawWorkings(const ProbeWorkings& workings, Overlay& overlay) {
  overlay.add(Form::line, Role::predicted, "Straight line to the goal", workings.lineToGoal);
  overlay.add(Form::line, Role::path, "Path", workings.path);
  overlay.add(Form::line, Role::path, "Way round", workings.wayRound);
  overlay.add(Form::line, Role::path, "Wall followed", workings.wallFollowed);
  overlay.add(Form::segments, Role::bad, "Probe: hit", workings.hits);
  overlay.add(Form::segments, Role::good, "Probe: miss", workings.misses);
}

void drawThreat(const CoverSeeker& seeker, Vec at, Overlay& overlay) {
  const std::optional<Vec> eye = seeker.seenFrom();
  const std::optional<double> toCover = seeker.toCover();
  if (!eye) return;
  if (!toCover) {
    overlay.add(Form::arrows, Role::bad, "In the threat's view", {*eye, at});
    return;
  }
  const Vec cover = at + unit(*eye - at) * *toCover;
  overlay.add(Form::line, Role::rejected, "View stopped by cover", {*eye, cover});
  overlay.add(Form::segments, Role::bad, "Probe: hit", {at, cover});
}

bool isRecent(const Prober::Obstruction& obstruction, double now) {
  return now <= obstruction.time + probesShownFor;
}

bool isInJump(const Prober& prober) {
  const std::optional<Prober::Obstruction>& obstruction = prober.lastObstruction();
  if (!obstruction) return false;
  const ProbeFrame& frame = obstruction->frame;
  const Body& body = prober.body();
  const bool jumpedNearby =
      frame.reading.verdict == Verdict::jump && distance(frame.from, body.at) < jumpShownOver;
  return jumpedNearby && (body.airborne || body.feet > frame.feet);
}

// Null when it simply walks.
const char* activityOf(const Prober& prober, const GroundProbe& ground) {
  const Body& body = prober.body();
  if (prober.coverSeeker().inCover()) return "take cover";
  if (body.crouched) return "crawl";
  if (body.squeezed) return "squeeze";
  if (body.can(Mode::fly)) return ground.findsLedge || body.airborne ? "fly" : nullptr;
  if (isInJump(prober)) return "jump";
  return body.airborne ? "drop" : nullptr;
}

// The frame that the side view shows.
struct ShownFrame {
  ProbeFrame frame;
  double time;
  bool isRecent;
  bool holdsView;  // the view looks along it, and not along the body's heading
};

std::optional<ShownFrame> frameToShow(const Stage& stage, const Prober& prober, const Body& body) {
  if (const std::optional<ProbeFrame> cover = prober.coverSeeker().frame(body, SceneCaster(stage))) {
    return ShownFrame{*cover, stage.now(), true, true};
  }
  const std::optional<Prober::Obstruction>& obstruction = prober.lastObstruction();
  if (!obstruction) return std::nullopt;
  const bool recent = isRecent(*obstruction, stage.now());
  // While it sidesteps, the view stays on what stopped it, which would otherwise show for only one tick.
  const bool sidesteps = recent && obstruction->frame.saysGoRound();
  return ShownFrame{obstruction->frame, obstruction->time, recent, sidesteps};
}

}  // namespace

void drawProber(const Stage& stage, const Agent& agent, const Prober& prober, Vec goal, Overlay& overlay) {
  const Vec at = stage.positionOf(agent);
  drawWorkings(prober.workings(at, goal, stage.now()), overlay);
  drawThreat(prober.coverSeeker(), at, overlay);
  const GroundProbe ground =
      probeGround(prober.body(), SceneCaster(stage), prober.heading(), prober.intendedTravel());
  drawGroundProbe(prober.body().at + prober.heading() * ground.ahead, ground.findsLedge, overlay);
  const std::optional<Prober::Obstruction>& obstruction = prober.lastObstruction();
  if (obstruction && isRecent(*obstruction, stage.now())) {
    drawFrame(obstruction->frame, overlay);
    if (const std::optional<Vec> ledge = obstruction->ledge) drawGroundProbe(*ledge, true, overlay);
  }
  // A lifted body is drawn higher up the map, and its caption must not cover it.
  const Vec caption = at - Vec{0, agent.pose.lift * 0.4};
  if (const char* activity = activityOf(prober, ground)) overlay.label(Role::good, caption, activity);
}

Value sideViewOf(const Stage& stage, const Agent& agent, const Prober& prober) {
  Body body = prober.body();
  if (!agent.running()) body.at = stage.positionOf(agent);
  const std::optional<ShownFrame> shown = frameToShow(stage, prober, body);
  Vec heading = prober.heading();
  bool sidesteps = false;
  if (shown && shown->holdsView) {
    heading = shown->frame.heading;
    sidesteps = agent.running() && shown->frame.saysGoRound();
  }
  const SceneCaster caster(stage, agent);
  const GroundProbe ground = probeGround(body, caster, heading, prober.intendedTravel());
  Value view = describeSide(body, caster, heading, ground);
  const char* activity = sidesteps ? "go round" : activityOf(prober, ground);
  if (activity != nullptr) view.set("activity", activity);
  if (!shown) return view;
  Value frame = describeFrame(shown->frame).set("time", shown->time);
  const bool isInView = shown->isRecent && dot(heading, shown->frame.heading) > 0.5;
  if (isInView) frame.set("offset", dot(shown->frame.from - body.at, heading));
  return view.set("frame", frame);
}

}  // namespace headoff
