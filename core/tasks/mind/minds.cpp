#include "tasks/mind/minds.hpp"

namespace headoff {
namespace {

// Each mind looks for each of them in every tick.
constexpr std::size_t mostStrangers = 32;

}  // namespace

Param sneaksParam() {
  return Param::flag("sneaks", "Beside a low wall it crouches, which hides it and silences its steps.", false)
      .advanced();
}

void Minds::configure(Stage& /*stage*/, const Value& value) {
  std::vector<NamedChart> charts;
  for (const auto& [name, mind] : value.members()) {
    std::shared_ptr<const Chart> known = chart(name);
    charts.push_back(
        {name, known && known->source == mind ? known : std::make_shared<const Chart>(mind, *grammar_)});
  }
  charts_ = std::move(charts);
}

void Minds::tick(Stage& stage) {
  combat_.tick(stage);
  takeRoll(stage);
  for (const int index : sneakers_) {
    Agent& agent = stage.agents()[index];
    const Cell cell = nearestCell(stage.positionOf(agent));
    agent.pose.crouched = isBesideLowCover(stage.grid(), cell) && !isLowCover(stage.grid().tile(cell));
  }
}

Value Minds::answer(const Stage& /*stage*/, std::string_view topic) const {
  return topic == "declarations" ? grammar_->declarations() : Value();
}

std::shared_ptr<const Chart> Minds::chart(const std::string& name) const {
  for (const NamedChart& each : charts_) {
    if (each.name == name) return each.chart;
  }
  return nullptr;
}

const std::vector<int>& Minds::strangers(const Stage& stage) {
  takeRoll(stage);
  return strangers_;
}

void Minds::takeRoll(const Stage& stage) {
  if (std::exchange(rollRevision_, stage.revision()) == stage.revision()) return;
  strangers_.clear();
  sneakers_.clear();
  for (const Agent& agent : stage.agents()) {
    if (agent.removed) continue;
    if (agent.settings.valid()["sneaks"].flag()) sneakers_.push_back(agent.index);
    if (strangers_.size() < mostStrangers && agent.settings.valid()["task"]["type"].text() != "mind")
      strangers_.push_back(agent.index);
  }
}

}  // namespace headoff
