#include "tasks/probing/probe.hpp"

#include "base/text.hpp"
#include "motion/probing/depenetration.hpp"
#include "sim/no_path.hpp"
#include "tasks/probing/agent_body.hpp"
#include "tasks/probing/probe_score.hpp"
#include "tasks/probing/probe_view.hpp"
#include "tasks/probing/probe_words.hpp"
#include "tasks/probing/scene_caster.hpp"

namespace headoff {
namespace {

// Searches the stage's map, and counts that for the agent.
class ScenePlanner final : public ProbePlanner {
 public:
  ScenePlanner(Stage& stage, Agent& agent) : stage_(&stage), agent_(&agent) {}

  const Grid& grid() const override { return gridWithTimedDoorsOpen(*stage_); }
  Request<PathResult> findPath(Cell from, Cell to, const SearchOptions& options) override {
    return findPathWithTimedDoorsOpen(*stage_, *agent_, from, to, options);
  }
  bool mayOpen(Cell from, Cell to) const override {
    return mayClearByItself(*stage_, from, to, {.abilities = agent_->abilities});
  }
  std::optional<Vec> positionOf(int agent) const override {
    const Agent& other = stage_->agents()[agent];
    if (!stage_->isPresent(other)) return std::nullopt;
    return stage_->positionOf(other);
  }

 private:
  Stage* stage_;
  Agent* agent_;
};

// Null unless it is another, and present.
const Agent* otherNamed(const Stage& stage, const Agent& self, const std::string& id) {
  const Agent* other = stage.find(id);
  return other != nullptr && other != &self && stage.isPresent(*other) ? other : nullptr;
}

}  // namespace

Probe::Probe(ProbeTaskSettings settings)
    : settings_(std::move(settings)), prober_(settings_.prober), goal_(settings_.goal) {
  traits_ = {.isFreeBody = true, .target = settings_.target};
}

Request<Next> Probe::think(Stage& stage, Agent& self) {
  if (stage.now() < movingUntil_) {
    if (!isMoveSpoilt(stage)) return keepGoing();
    prober_.undoLastMove();
    movingUntil_ = stage.now();
    move_ = Route({move_.waypoints().front()});
  }
  judge_.watch(stage);
  if (!settings_.target.empty()) {
    const Agent* target = otherNamed(stage, self, settings_.target);
    if (target == nullptr) {
      return Next::finish(Outcome::missed, say("{} is not there to be caught.", quote(settings_.target)));
    }
    target_ = target->index;
    goal_ = stage.positionOf(*target);
  }
  if (!takeUpPosition(stage, self)) {
    return Next::finish(Outcome::stuck, say("Buried at {}: it can reach no free spot within {} cells.",
                                            stage.positionOf(self), longestPush));
  }
  return update(stage, self);
}

// Edits come after the thoughts of their tick, and may put something in the way of a move already decided.
bool Probe::isMoveSpoilt(const Stage& stage) const {
  if (stage.now() != movedAt_ || stage.revision() == movedInRevision_) return false;
  return prober_.isLastMoveBlocked(SceneCaster(stage));
}

// False when it is buried.
bool Probe::takeUpPosition(Stage& stage, Agent& self) {
  const Vec at = stage.positionOf(self);
  if (!start_ || distance(at, body().at) > samePosition) prober_.place(bodyOf(stage, self));
  if (!start_) {
    start_ = {at, stage.now()};
    move_ = Route({*start_});
  }
  const SceneCaster scenery(stage);
  showBody(body(), scenery, self.pose);
  // Other bodies matter only to where it is pushed, and are costly to look for.
  if (scenery.canStay(body())) return true;
  std::vector<ProbeEvent> events;
  const bool hasRoom = prober_.makeRoom(SceneCaster(stage, self), events);
  for (const ProbeEvent& event : events) explainEvent(stage, self, event);
  return hasRoom;
}

Request<Next> Probe::update(Stage& stage, Agent& self) {
  const SceneCaster caster(stage, self, target_);
  const SceneCaster foreseeing = caster.foreseeing();
  const SceneCaster scenery(stage);
  ScenePlanner planner(stage, self);
  ProbeInput input{.caster = foreseeing,
                   .at = stage.positionOf(self),
                   .goal = goal_,
                   .speed = self.speed,
                   .now = stage.now(),
                   .seconds = stage.nextTickTime() - stage.now(),
                   .stopsAtGoal = target_ < 0,
                   .scenery = scenery,
                   .present = caster,
                   .planner = &planner,
                   .terrainStamp = stage.terrain().stamp(),
                   .revision = unforeseenRevision(stage)};
  if (const Agent* threat = otherNamed(stage, self, settings_.threat))
    input.threat = stage.positionOf(*threat);

  const ProbeStep step = co_await prober_.update(input);
  for (const ProbeEvent& event : step.events) explainEvent(stage, self, event, settings_.threat);
  showBody(body(), caster, self.pose);
  if (step.ending) co_return finishWith(stage, self, *step.ending, body().at);
  followMove(stage, self, step.arrivesAfter);
  co_return keepGoing();
}

void Probe::followMove(Stage& stage, Agent& self, double arrivesAfter) {
  movedAt_ = stage.now();
  movedInRevision_ = stage.revision();
  movingUntil_ = stage.nextTickTime();
  const double arrival = movedAt_ + arrivesAfter;
  if (arrival > movedAt_ && arrival < movingUntil_ - touching) movingUntil_ = arrival;
  self.pose.facing = prober_.heading();
  walkedBefore_ = walkedBy(movedAt_);
  move_ = Route({{stage.positionOf(self), movedAt_}, {body().at, movingUntil_}});
  stage.follow(self, move_);
}

double Probe::walkedBy(double time) const {
  return walkedBefore_ + distance(move_.waypoints().front().at, move_.positionAt(time));
}

// It lands where it is, and stands up if there is room.
void Probe::halt(Stage& stage, Agent& self) {
  const SceneCaster caster(stage, self);
  const Body landed = bodyOf(stage, self);
  Body upright = landed;
  upright.crouched = false;
  showBody(caster.canStay(upright) ? upright : landed, caster, self.pose);
}

void Probe::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (settings_.target.empty()) overlay.add(Form::markers, Role::goal, "Goal", {goal_});
  if (!start_) return;
  std::vector<Vec> walked;
  for (const Waypoint& waypoint : stage.trackOf(self)) {
    if (waypoint.time >= start_->time) walked.push_back(waypoint.at);
  }
  overlay.add(Form::line, Role::detail, "Way walked", walked);
  if (self.outcome == Outcome::stuck) overlay.label(Role::bad, stage.positionOf(self), "stuck");
  if (self.outcome == Outcome::noPath) overlay.label(Role::bad, stage.positionOf(self), "no path");
  if (self.running()) drawProber(stage, self, prober_, goal_, overlay);
}

Value Probe::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  if (topic != "side-view" || !start_) return {};
  return sideViewOf(stage, self, prober_);
}

Request<std::optional<Score>> Probe::score(const Stage& stage, const Agent& self) const {
  if (!start_) co_return std::nullopt;
  const Vec end = self.outcome == Outcome::caught ? move_.positionAt(self.outcomeTime) : goal_;
  const bool hasSucceeded = self.outcome == Outcome::arrived || self.outcome == Outcome::caught;
  const double walked = hasSucceeded ? walkedBy(self.outcomeTime) : infinity;
  const BestWay shortest = co_await judge_.findBest(stage, self, start_->at, end, walked);
  Score score = scoreOfWalk(self, walked, shortest);
  score.method = settings_.methodName;
  score.hindsight = !settings_.target.empty();
  co_return score;
}

}  // namespace headoff
