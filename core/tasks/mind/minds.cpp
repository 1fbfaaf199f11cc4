#include "tasks/mind/minds.hpp"

#include "space/vision.hpp"

namespace headoff {
namespace {

// Each mind looks for each of them in every tick.
constexpr std::size_t mostAgentsWatched = 32;

struct SneakSettings {
  bool sneaks;
  explicit SneakSettings(const Value& agent) : sneaks(agent["sneaks"].flag()) {}
};

}  // namespace

Param sneaksParam() {
  return Param::flag("sneaks", "Beside a low wall it crouches, which hides it and silences its steps.", false)
      .advanced();
}

void Minds::configure(Stage& /*stage*/, const Value& value) {
  std::vector<NamedMind> minds;
  for (const auto& [name, mind] : value.members()) {
    std::shared_ptr<const MindDefinition> definition = find(name);
    const bool isUnchanged = definition && definition->source == mind;
    if (!isUnchanged) definition = std::make_shared<const MindDefinition>(mind, *grammar_);
    minds.push_back({name, std::move(definition)});
  }
  minds_ = std::move(minds);
}

void Minds::tick(Stage& stage) {
  combat_.tick(stage);
  refreshAgentLists(stage);
  for (const int index : sneakers_) {
    Agent& agent = stage.agents()[index];
    const Cell cell = nearestCell(stage.positionOf(agent));
    agent.pose.crouched = isBesideLowCover(stage.grid(), cell) && !isLowCover(stage.grid().tile(cell));
  }
}

Value Minds::answer(const Stage& /*stage*/, std::string_view topic) const {
  return topic == "declarations" ? grammar_->declarations() : Value();
}

std::shared_ptr<const MindDefinition> Minds::find(const std::string& name) const {
  for (const NamedMind& each : minds_) {
    if (each.name == name) return each.definition;
  }
  return nullptr;
}

const std::vector<int>& Minds::agentsWithoutMinds(const Stage& stage) {
  refreshAgentLists(stage);
  return agentsWithoutMinds_;
}

void Minds::refreshAgentLists(const Stage& stage) {
  if (listsRevision_ == stage.revision()) return;
  listsRevision_ = stage.revision();
  agentsWithoutMinds_.clear();
  sneakers_.clear();
  for (const Agent& agent : stage.agents()) {
    if (agent.removed) continue;
    if (agent.settings.as<SneakSettings>().sneaks) sneakers_.push_back(agent.index);
    const bool hasRoom = agentsWithoutMinds_.size() < mostAgentsWatched;
    if (hasRoom && !agent.traits().hasMind) agentsWithoutMinds_.push_back(agent.index);
  }
}

}  // namespace headoff
