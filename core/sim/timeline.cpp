#include "sim/timeline.hpp"

#include <algorithm>
#include <climits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/scoring.hpp"
#include "sim/stage.hpp"

namespace headoff {
namespace {

// Each checkpoint may hold two copies of the map, every agent and their fields, so big scenes keep fewer.
std::size_t mostCheckpoints(const Stage& stage) {
  constexpr std::uint64_t allowance = 160 << 20;
  const std::uint64_t bytes =
      2 * stage.grid().symbols().size() + 4000 * stage.agents().size() + stage.workingBytes();
  return static_cast<std::size_t>(std::min<std::uint64_t>(allowance / bytes, 48));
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
  for (const char* key : {"inputs", "map", "title", "description", "topic", "view", "notes", "compare"})
    start.set(key, {});
  return start;
}

}  // namespace

Timeline::Timeline(Scene scene, bool keepsHistory)
    : simulation_(std::move(scene)), keepsHistory_(keepsHistory) {}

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
  dropScores();
  for (auto checkpoint = checkpoints_.rbegin(); checkpoint != checkpoints_.rend(); ++checkpoint) {
    if (checkpoint->tick <= targetTick_) return simulation_.restore(*checkpoint);
  }
  simulation_.restart(Scene(scene()));
}

bool Timeline::work(std::int64_t budget) {
  int tick = simulation_.tick();
  if (tick != targetTick_ || !simulation_.settled()) dropScores();
  while (simulation_.advanceTo(tick, budget)) {
    if (keepsHistory_) keepCheckpoint();
    if (!endTick_ && simulation_.finished()) endTick_ = tick;
    if (tick++ == targetTick_) return true;
  }
  return false;
}

bool Timeline::workOnScores(Budget budget) {
  if (scores_.isList()) return true;
  // Taken out meanwhile, so that one that throws is not resumed.
  std::unique_ptr<Request<Value>> scoring = std::move(scoring_);
  if (!scoring) scoring = std::make_unique<Request<Value>>(requestScores(simulation_.stage()));
  if (!scoring->advance(budget)) {
    scoring_ = std::move(scoring);
    return false;
  }
  scores_ = scoring->takeAnswer();
  return true;
}

const Value& Timeline::scores() {
  workOnScores(unlimitedBudget);
  return scores_;
}

void Timeline::dropScores() {
  scoring_.reset();
  scores_ = {};
}

void Timeline::forgetPast() {
  dropScores();
  simulation_.forgetPast();
}

void Timeline::keepCheckpoint() {
  const int tick = simulation_.tick();
  if (tick % checkpointSpacing_ != 0 || (!checkpoints_.empty() && checkpoints_.back().tick >= tick)) return;
  const std::size_t most = mostCheckpoints(simulation_.stage());
  if (most == 0) return;
  checkpoints_.push_back(simulation_.checkpoint());
  if (checkpoints_.size() <= most) return;
  checkpointSpacing_ = std::min(2 * checkpointSpacing_, limits::runSeconds * ticksPerSecond);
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

void Timeline::edit(const Value& edit) {
  const std::vector<Value> edits = edit.isList() ? edit.items() : std::vector{edit};
  if (!checker_) checker_ = std::make_unique<LiveEditChecker>(scene());
  checker_->check(edits, simulation_.stage(), edit.isList());
  const auto changesStart = [&](const Value& each) {
    return targetTick_ == 0 && each["type"].text() != "steer" && each["type"].text() != "signal";
  };
  if (std::ranges::any_of(edits, changesStart)) revise(withEdits(scene(), edits));
  for (const Value& each : edits) {
    if (!changesStart(each) && !isForMissingAgent(each)) recordInput(Value(each).set("tick", targetTick_));
  }
}

// A list of edits to the start may steer an agent, and then remove it from the scene.
bool Timeline::isForMissingAgent(const Value& edit) const {
  const bool mayBeMissing = targetTick_ == 0 && edit["agent"].isText();
  return mayBeMissing && !agentIdsOf(scene().written).contains(edit["agent"].text());
}

void Timeline::recordInput(Value input) {
  if (checker_) checker_->noteRecorded(input);
  std::vector<Value> inputs = simulation_.takeInputs();
  std::ptrdiff_t position = std::ssize(inputs);
  while (position > 0 && tickOf(inputs, position - 1) > targetTick_) --position;

  const auto isSuperseded = [&](const Value& other) {
    return isMoveByHand(other) && other["agent"] == input["agent"];
  };
  if (isMoveByHand(input)) {
    inputs.erase(std::remove_if(inputs.begin() + position, inputs.end(), isSuperseded), inputs.end());
  }
  // A drag that outruns the searches would otherwise queue up without end.
  const bool overtakes = position > simulation_.inputsApplied() && input["type"].text() == "place" &&
                         Value(inputs[position - 1]).set("at", input["at"]) == input;
  if (overtakes) inputs.erase(inputs.begin() + --position);
  inputs.insert(inputs.begin() + position, std::move(input));

  simulation_.putInputs(std::move(inputs));
  dropCheckpoints(static_cast<int>(position), targetTick_);
}

void Timeline::revise(Scene next) {
  const std::vector<Value> before = scene().valid["inputs"].items();
  const std::vector<Value> after = next.valid["inputs"].items();
  const bool sameStart = next.grid == scene().grid && startOf(next) == startOf(scene());
  const auto shared =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
  const int firstChangedTick = sameStart ? std::min(tickOf(before, shared), tickOf(after, shared)) : -1;
  simulation_.adopt(std::move(next));
  checker_.reset();
  if (firstChangedTick == INT_MAX) return;
  dropCheckpoints(static_cast<int>(shared), firstChangedTick);
  if (simulation_.inputsApplied() > shared || simulation_.tick() > firstChangedTick) returnToCheckpoint();
}

}  // namespace headoff
