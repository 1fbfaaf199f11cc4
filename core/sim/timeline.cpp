#include "sim/timeline.hpp"

#include <algorithm>
#include <climits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/stage.hpp"

namespace headoff {
namespace {

// Each checkpoint may hold two copies of the map and every agent, so big scenes keep fewer.
std::size_t mostCheckpoints(const Stage& stage) {
  constexpr double allowance = 128 << 20;
  const double bytes = 2.0 * stage.grid().symbols().size() + 4000.0 * stage.agents().size();
  return static_cast<std::size_t>(std::clamp(allowance / bytes, 4.0, 48.0));
}

bool isMoveByHand(const Value& input) {
  return input["type"].text() == "place" || input["type"].text() == "steer";
}

int tickOf(const std::vector<Value>& inputs, std::size_t index) {
  return index < inputs.size() ? inputs[index]["tick"].integer() : INT_MAX;
}

// What decides a run, besides its inputs and its map.
Value startOf(const Scene& scene) {
  Value start = scene.written;
  for (const char* key : {"inputs", "map", "title", "description", "topic", "view", "compare"})
    start.set(key, {});
  return start;
}

}  // namespace

Timeline::Timeline(Scene scene) : simulation_(std::move(scene)) {}

void Timeline::seek(int tick) {
  targetTick_ = std::clamp(tick, 0, limits::runSeconds * ticksPerSecond);
  const auto isAhead = [&](const Simulation::Checkpoint& checkpoint) {
    return checkpoint.tick > simulation_.tick() && checkpoint.tick <= targetTick_;
  };
  if (targetTick_ < simulation_.tick() || std::any_of(checkpoints_.begin(), checkpoints_.end(), isAhead)) {
    returnToCheckpoint();
  }
}

void Timeline::returnToCheckpoint() {
  for (auto checkpoint = checkpoints_.rbegin(); checkpoint != checkpoints_.rend(); ++checkpoint) {
    if (checkpoint->tick <= targetTick_) return simulation_.restore(*checkpoint);
  }
  simulation_.restart(Scene(scene()));
}

bool Timeline::work(std::int64_t budget) {
  int tick = simulation_.tick();
  while (simulation_.advanceTo(tick, budget)) {
    keepCheckpoint();
    if (!endTick_ && simulation_.finished()) endTick_ = tick;
    if (tick++ == targetTick_) return true;
  }
  return false;
}

void Timeline::keepCheckpoint() {
  const int tick = simulation_.tick();
  if (tick % checkpointSpacing_ != 0 || (!checkpoints_.empty() && checkpoints_.back().tick >= tick)) return;
  checkpoints_.push_back(simulation_.checkpoint());
  if (checkpoints_.size() <= mostCheckpoints(simulation_.stage())) return;
  checkpointSpacing_ *= 2;
  std::erase_if(checkpoints_,
                [&](const auto& checkpoint) { return checkpoint.tick % checkpointSpacing_ != 0; });
}

// A checkpoint at the very tick of a change is good until it has applied an input that is no longer there.
void Timeline::dropCheckpoints(int sharedInputs, int firstChangedTick) {
  std::erase_if(checkpoints_, [&](const auto& checkpoint) {
    return checkpoint.inputsApplied > sharedInputs || checkpoint.tick > firstChangedTick;
  });
  if (checkpoints_.empty()) checkpointSpacing_ = ticksPerSecond / 2;
  endTick_.reset();
}

void Timeline::check(const Value& edit) {
  const Context context = contextOf(scene().written, scene().grid);
  EditChecker(scene().grid, *scene().registry, context).check(edit, "edit", false);
  if (edit["type"].text() != "add") return;
  const std::string& id = edit["agent"]["id"].text();
  const Agent* namesake = simulation_.stage().find(id);
  if (namesake != nullptr && !namesake->removed) {
    refuse("edit.agent.id", say("is {} again; each agent needs an id of its own.", quote(id)));
  }
  const std::vector<Value>& inputs = scene().valid["inputs"].items();
  const auto added = std::count_if(inputs.begin(), inputs.end(),
                                   [](const Value& input) { return input["type"].text() == "add"; });
  if (scene().valid["agents"].items().size() + added >= limits::agents) {
    refuseOverLimit("edit.agent", say("would be past the limit of {} agents.", limits::agents));
  }
}

void Timeline::edit(const Value& edit) {
  check(edit);
  const std::string& type = edit["type"].text();
  if (targetTick_ == 0 && type != "steer" && type != "signal") return revise(withEdits(scene(), {edit}));
  recordInput(Value(edit).set("tick", targetTick_));
}

void Timeline::recordInput(Value input) {
  std::vector<Value> inputs = scene().valid["inputs"].items();
  std::size_t position = inputs.size();
  while (position > 0 && tickOf(inputs, position - 1) > targetTick_) --position;
  const auto isEarlierTake = [&](const Value& other) {
    return isMoveByHand(other) && other["agent"] == input["agent"];
  };
  if (isMoveByHand(input)) {
    inputs.erase(std::remove_if(inputs.begin() + position, inputs.end(), isEarlierTake), inputs.end());
  }
  // A drag that outruns the searches would otherwise queue up without end.
  const bool overtakes = position > simulation_.inputsApplied() && input["type"].text() == "place" &&
                         Value(inputs[position - 1]).set("at", input["at"]) == input;
  if (overtakes) inputs.erase(inputs.begin() + --position);
  inputs.insert(inputs.begin() + position, std::move(input));

  Scene next = scene();
  const Value list = Value::list(std::move(inputs));
  next.valid.set("inputs", list);
  next.written.set("inputs", list);
  dropCheckpoints(static_cast<int>(position), targetTick_);
  simulation_.adopt(std::move(next));
}

void Timeline::revise(Scene next) {
  const std::vector<Value> before = scene().valid["inputs"].items();
  const std::vector<Value> after = next.valid["inputs"].items();
  const bool sameStart = next.grid == scene().grid && startOf(next) == startOf(scene());
  const auto shared =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
  const int firstChangedTick = sameStart ? std::min(tickOf(before, shared), tickOf(after, shared)) : -1;
  simulation_.adopt(std::move(next));
  if (firstChangedTick == INT_MAX) return;
  dropCheckpoints(static_cast<int>(shared), firstChangedTick);
  if (simulation_.inputsApplied() > shared || simulation_.tick() > firstChangedTick) returnToCheckpoint();
}

}  // namespace headoff
