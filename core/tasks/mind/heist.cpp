#include "tasks/mind/heist.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/minds.hpp"

namespace headoff {
namespace {

int thiefOn(Stage& stage) {
  const std::vector<int>& candidates = stage.system<Minds>().agentsWithoutMinds(stage);
  return candidates.empty() ? -1 : candidates.front();
}

bool isCaptureOf(const Event& event, const Agent& thief) {
  const bool isCatch = event.type == "catch" && event.details["target"].text() == thief.id;
  const bool isShotDown = event.type == nameOf(Outcome::stopped) && event.agent == thief.index;
  return isCatch || isShotDown;
}

std::string howOften(int count) { return count == 1 ? "once" : say("{} times", count); }

std::string recordOf(int sightings, int captures) {
  if (captures > 0) return "after being caught " + howOften(captures);
  return sightings == 0 ? "never seen" : "seen " + howOften(sightings);
}

}  // namespace

Param heistParam() {
  return Param::record("heist", "A goal for the first agent without a mind.",
                       {Param::list("loot", "The cells to visit, in any order.", Param::cell("cell", ""), 100)
                            .required(),
                        Param::cell("exit", "Where to go with it all.")})
      .advanced();
}

void Heist::configure(Stage& stage, const Value& value) {
  isSet_ = !value.isNull();
  loot_.clear();
  for (const Value& cell : value["loot"].items()) loot_.push_back(cell.cell());
  exit_.reset();
  if (value.has("exit")) exit_ = value["exit"].cell();
  thief_ = thiefOn(stage);
  sightings_ = 0;
  captures_ = 0;
  eventsRead_ = stage.events().size();
  begin(stage.now());
}

void Heist::begin(double now) {
  began_ = now;
  left_ = loot_;
  isOver_ = false;
  verdict_.clear();
}

void Heist::tick(Stage& stage) {
  if (!isSet_) return;
  thief_ = thiefOn(stage);
  if (thief_ < 0) return;
  Agent& thief = stage.agents()[thief_];
  const int captures = takeNewCaptures(stage, thief);
  captures_ += captures;
  isOver_ |= captures > 0 || thief.outcome == Outcome::stopped;
  // It has been picked up for another try. The guards remember it, and so does its record.
  if (isOver_ && thief.running()) begin(stage.now());
  if (isOver_) return;
  pickUp(stage, thief);
  const bool isOut = !exit_ || nearestCell(stage.positionOf(thief)) == *exit_;
  if (left_.empty() && isOut) getAway(stage, thief);
}

// Its outcome would not do: a drag may pick it up again within the tick of its capture.
int Heist::takeNewCaptures(const Stage& stage, const Agent& thief) {
  int captures = 0;
  double latest = -infinity;
  for (; eventsRead_ < stage.events().size(); ++eventsRead_) {
    const Event& event = stage.events()[eventsRead_];
    // Pursuers that get there together each report the catch.
    if (!isCaptureOf(event, thief) || event.time == latest) continue;
    latest = event.time;
    ++captures;
  }
  return captures;
}

void Heist::pickUp(Stage& stage, Agent& thief) {
  const Cell here = nearestCell(stage.positionOf(thief));
  if (std::erase(left_, here) == 0) return;
  const std::size_t all = loot_.size();
  stage.explain(thief, "loot", say("Takes loot {} of {} at {} s.", all - left_.size(), all, stage.now()),
                Value::record({{"at", here}}));
}

void Heist::getAway(Stage& stage, Agent& thief) {
  isOver_ = true;
  const std::string record = recordOf(sightings_, captures_);
  verdict_ = say("Got away in {} s, {}", decimal(stage.now() - began_, 1), record);
  stage.finish(thief, Outcome::arrived, say("Gets away with the loot at {} s, {}.", stage.now(), record));
  stage.follow(thief, Route({{stage.positionOf(thief), stage.now()}}, Ending::vanish));
}

void Heist::draw(const Stage& stage, Overlay& overlay) const {
  if (!isSet_) return;
  overlay.add(Form::markers, Role::goal, "Loot", left_);
  if (exit_) overlay.add(Form::outline, Role::good, "Way out", std::vector{*exit_});
  if (!verdict_.empty()) {
    overlay.label(Role::good, Vec{stage.grid().width() - 1.0, stage.grid().height() - 1.0} / 2, verdict_);
  } else if (left_.empty() && !isOver_ && exit_) {
    overlay.label(Role::good, exit_->centre(), "Way out");
  }
}

}  // namespace headoff
