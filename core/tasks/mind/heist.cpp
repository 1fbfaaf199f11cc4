#include "tasks/mind/heist.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/minds.hpp"

namespace headoff {
namespace {

int thiefOn(const Stage& stage) {
  const std::vector<int>& strangers = stage.systemAtOnce<Minds>()->strangers(stage);
  return strangers.empty() ? -1 : strangers.front();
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
  plan_ = value;
  thief_ = thiefOn(stage);
  sightings_ = captures_ = 0;
  begin(stage.now());
}

void Heist::begin(double now) {
  began_ = now;
  left_.clear();
  for (const Value& cell : plan_["loot"].items()) left_.push_back(cell.cell());
  isOver_ = false;
  verdict_.clear();
}

void Heist::tick(Stage& stage) {
  if (plan_.isNull()) return;
  thief_ = thiefOn(stage);
  if (thief_ < 0) return;
  Agent& thief = stage.agents()[thief_];
  // It has been picked up for another try. The guards remember it, and so does its record.
  if (isOver_ && thief.running()) begin(stage.now());
  if (!isOver_ && thief.outcome == Outcome::stopped) {
    isOver_ = true;
    ++captures_;
  }
  if (isOver_) return;
  pickUp(stage, thief);
  const bool isOut = !plan_.has("exit") || nearestCell(stage.positionOf(thief)) == plan_["exit"].cell();
  if (left_.empty() && isOut) getAway(stage, thief);
}

void Heist::pickUp(Stage& stage, Agent& thief) {
  const Cell here = nearestCell(stage.positionOf(thief));
  if (std::erase(left_, here) == 0) return;
  const std::size_t all = plan_["loot"].items().size();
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
  if (plan_.isNull()) return;
  overlay.add(Form::markers, Role::goal, "Loot", left_);
  if (plan_.has("exit")) overlay.add(Form::outline, Role::good, "Way out", std::vector{plan_["exit"].cell()});
  if (!verdict_.empty()) {
    overlay.label(Role::good, Vec{stage.grid().width() - 1.0, stage.grid().height() - 1.0} / 2, verdict_);
  } else if (left_.empty() && !isOver_ && plan_.has("exit")) {
    overlay.label(Role::good, plan_["exit"].point(), "Way out");
  }
}

}  // namespace headoff
