#include "tasks/probing/probe.hpp"

#include "base/text.hpp"
#include "tasks/probing/detour.hpp"
#include "tasks/probing/probe_score.hpp"
#include "tasks/probing/refuge.hpp"

namespace headoff {
namespace {

constexpr double jumpShownOver = 2.2;

std::string whyObstructed(const Stage& stage, const Stride& stride, const Hit& hit) {
  return say("Moved {} of the {} it meant to in this tick, under 90%: {} is in the way.",
             decimal(stride.moved, 3), decimal(stride.intended, 3), describeObstacle(stage, hit.solid));
}

std::string whyLedge(const Body& body, const Hit& hit) {
  if (hit.solid.bottom <= -ceiling) {
    return say("The downward probe finds no ground within {} ahead of {}: a ledge.", Mobility::ledgeHeight,
               body.at);
  }
  return say("The downward probe finds a drop of {} ahead of {}, more than the {} it can take: a ledge.",
             body.footing - hit.solid.bottom, body.at, Mobility::ledgeHeight);
}

std::string whyPassing(const ProbeFrame& frame, const Body& body) {
  const std::string words = frame.inWords();
  if (frame.verdict == Verdict::jump) {
    return say("{}, as the probes at height {} reach their full length of {}.", words, frame.climb,
               frame.reach);
  }
  if (frame.verdict == Verdict::crawl) {
    return say("{} at half speed, as the probes up to height {} reach their full length of {}.", words,
               body.physique.crouched, frame.reach);
  }
  return words + ".";
}

}  // namespace

Probe::Probe(const Value& task, std::unique_ptr<Pilot> pilot, std::unique_ptr<Pilot> fallback)
    : method_(task["method"].text()),
      target_(task["target"].text()),
      goal_(task["to"].point()),
      pilot_(std::move(pilot)),
      fallback_(std::move(fallback)),
      wariness_(task) {
  traits_ = {.isFreeBody = true, .target = target_};
}

Next Probe::keepGoing() const { return {.wakeAt = movingUntil_, .target = quarry_}; }

// Edits come after the thoughts of their tick, and may put something in the way of a move already decided.
bool Probe::moveIsSpoilt(const Stage& stage) const {
  if (stage.now() != movedAt_ || stage.revision() == movedInRevision_) return false;
  const Surroundings around(stage);
  Body body = beforeMove_.body();
  const Vec end = walker_.body().at;
  return !body.canStay(around) || !walker_.body().canStay(around) || body.advance(around, end, infinity);
}

// False when it is buried.
bool Probe::takeUpPosition(Stage& stage, Agent& self) {
  const Vec at = stage.positionOf(self);
  if (!start_ || distance(at, walker_.body().at) > 1e-6) walker_ = Walker(Body::of(stage, self));
  if (!start_) start_ = {at, stage.now()};
  Body body = walker_.body();
  body.showIn(self.pose, Surroundings(stage));
  if (body.canStay(Surroundings(stage))) return true;
  if (!makeRoom(stage, self, body)) return false;
  walker_ = Walker(body);
  pilot_->forgetWay();
  return true;
}

Next Probe::thinkAtOnce(Stage& stage, Agent& self) {
  if (stage.now() < movingUntil_) {
    if (!moveIsSpoilt(stage)) return keepGoing();
    walker_ = beforeMove_;
    movingUntil_ = stage.now();
  }
  if (!target_.empty()) {
    const Agent* target = stage.find(target_);
    if (!target || target == &self || !stage.isPresent(*target)) {
      return Next::finish(Outcome::missed, say("{} is not there to be caught.", quote(target_)));
    }
    quarry_ = target->index;
    goal_ = stage.positionOf(*target);
  }
  const Vec from = stage.positionOf(self);
  if (!takeUpPosition(stage, self)) {
    return Next::finish(Outcome::stuck,
                        say("Buried at {}: no spot within {} cells is free.", from, refugeReach));
  }
  const Surroundings around(stage, self, quarry_);
  const Outing outing{stage, self, around, walker_, goal_};
  const bool pushed = distance(from, walker_.body().at) > 1e-6;
  return pushed ? move(outing, from, walker_.body().at) : pursueGoal(outing, from);
}

Next Probe::pursueGoal(const Outing& outing, Vec from) {
  Stage& stage = outing.stage;
  if (quarry_ < 0 && outing.body().at == goal_) {
    walker_.land(outing.around);
    outing.body().showIn(outing.self.pose, outing.around);
    return Next::finish(Outcome::arrived, say("Reached {} after {} {}.", goal_, obstructions_,
                                              obstructions_ == 1 ? "obstruction" : "obstructions"));
  }
  Course course = pilot_->steer(outing);
  if (course.outcome == Outcome::stuck && fallback_) {
    outing.explain("plan", course.why + " It turns to A*.");
    pilot_ = std::exchange(fallback_, {});
    course = {outing.body().at};
  }
  if (stage.suspended()) return keepGoing();
  if (course.outcome != Outcome::running) {
    walker_.land(outing.around);
    outing.body().showIn(outing.self.pose, outing.around);
    return Next::finish(course.outcome, course.why);
  }
  wariness_.update(outing);
  walker_.duck(wariness_.inCover());
  return move(outing, from, wariness_.keepsStill(stage.now()) ? outing.body().at : course.to);
}

Next Probe::move(const Outing& outing, Vec from, Vec to) {
  Stage& stage = outing.stage;
  const Body& body = outing.body();
  const double seconds = stage.nextTickTime() - stage.now();
  beforeMove_ = walker_;
  movedAt_ = stage.now();
  movedInRevision_ = stage.revision();
  if (to != body.at) heading_ = unit(to - body.at);
  const Stride stride = walker_.walk(outing.around, to, outing.self.speed, seconds);
  if (stride.moved > standOff / 10) heading_ = unit(body.at - from);
  travel_ = stride.intended;
  groundProbe_ = probeGround(body, outing.around, heading_, travel_);
  if (stride.obstruction) react(outing, stride, *stride.obstruction, to);
  body.showIn(outing.self.pose, outing.around);
  outing.self.pose.facing = heading_;

  movingUntil_ = stage.nextTickTime();
  const bool arrives = quarry_ < 0 && body.at == goal_ && stride.moved > 0;
  if (arrives) {
    const double exact = stage.now() + seconds * stride.moved / stride.intended;
    if (exact > stage.now() && exact < movingUntil_ - touching) movingUntil_ = exact;
  }
  stage.follow(outing.self, Route({{from, stage.now()}, {body.at, movingUntil_}}));
  return keepGoing();
}

void Probe::react(const Outing& outing, const Stride& stride, const Hit& hit, Vec to) {
  const Body& body = outing.body();
  ++obstructions_;
  ledge_.reset();
  if (hit.solid.kind == Solid::Kind::ledge) {
    ledge_ = body.at + hit.inwards * (body.width() / 2 + 3 * standOff);
    outing.explain("ledge", whyLedge(body, hit));
  } else {
    outing.explain("obstructed", whyObstructed(outing.stage, stride, hit));
  }
  const ProbeFrame& frame = frame_.emplace(frameObstruction(body, outing.around, hit, to));
  framedAt_ = outing.stage.now();
  pilot_->obstructed(outing, hit, frame);
  if (frame.verdict == Verdict::goAround) return;
  outing.explain(nameOf(frame.verdict), whyPassing(frame, body));
  walker_.perform(frame);
}

void Probe::halt(Stage& /*stage*/, Agent& self) { self.pose = {.facing = self.pose.facing}; }

void Probe::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (target_.empty()) overlay.add(Form::markers, Role::goal, "Goal", {goal_});
  if (!start_) return;
  const Vec at = stage.positionOf(self);
  const bool failed = self.outcome == Outcome::stuck || self.outcome == Outcome::noPath;
  std::vector<Vec> walked;
  for (const Waypoint& waypoint : stage.trackOf(self)) {
    if (waypoint.time >= start_->time) walked.push_back(waypoint.at);
  }
  overlay.add(Form::line, Role::detail, "Way walked", walked);
  if (failed) overlay.label(Role::bad, at, self.outcome == Outcome::stuck ? "stuck" : "no path");
  if (!self.running()) return;

  pilot_->draw(stage, at, goal_, overlay);
  wariness_.draw(at, overlay);
  drawGroundProbe(walker_.body().at + heading_ * groundProbe_.ahead, groundProbe_.findsLedge, overlay);
  if (frame_ && showsFrame(stage)) {
    drawFrame(*frame_, overlay);
    if (ledge_) drawGroundProbe(*ledge_, true, overlay);
  }
  // A lifted body is drawn higher up the map, and its caption must not cover it.
  if (const char* doing = activity()) overlay.label(Role::good, at - Vec{0, self.pose.lift * 0.4}, doing);
}

bool Probe::showsFrame(const Stage& stage) const { return stage.now() <= framedAt_ + probesShownFor; }

const char* Probe::activity() const {
  const Body& body = walker_.body();
  if (wariness_.inCover()) return "take cover";
  if (body.crouched) return "crawl";
  if (body.squeezed) return "squeeze";
  if (body.can(Mode::fly)) return groundProbe_.findsLedge || body.airborne ? "fly" : nullptr;
  const bool hasJumped =
      frame_ && frame_->verdict == Verdict::jump && distance(frame_->from, body.at) < jumpShownOver;
  if (hasJumped && (body.airborne || body.feet > frame_->feet)) return "jump";
  return body.airborne ? "drop" : nullptr;
}

Value Probe::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  if (topic != "side-view" || !start_) return {};
  Body body = walker_.body();
  if (!self.running()) body.at = stage.positionOf(self);
  const std::optional<ProbeFrame> cover = wariness_.frame(body, Surroundings(stage));
  const std::optional<ProbeFrame>& frame = cover ? cover : frame_;
  // While it sidesteps, the view stays on what stopped it, which would otherwise show for only one tick.
  const bool sidesteps = frame && frame->verdict == Verdict::goAround && showsFrame(stage);
  const Vec heading = cover || sidesteps ? frame->heading : heading_;
  const Surroundings around(stage, self, -1);
  Value view = describeSide(body, around, heading, probeGround(body, around, heading, travel_));
  if (const char* doing = sidesteps && self.running() ? "go round" : activity()) view.set("activity", doing);
  if (!frame) return view;
  Value described = describeFrame(*frame).set("time", cover ? stage.now() : framedAt_);
  const bool inView = cover || (showsFrame(stage) && dot(heading, frame->heading) > 0.5);
  if (inView) described.set("offset", dot(frame->from - body.at, heading));
  return view.set("frame", described);
}

std::optional<Score> Probe::score(const Stage& stage, const Agent& self) const {
  if (!start_) return std::nullopt;
  const Vec end = self.outcome == Outcome::caught ? stage.positionOf(self) : goal_;
  Score score =
      scoreAgainstAStar(stage, self, method_, start_->time, nearestCell(start_->at), nearestCell(end));
  score.hindsight = !target_.empty();
  return score;
}

}  // namespace headoff
