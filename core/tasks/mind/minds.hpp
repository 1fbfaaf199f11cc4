#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tasks/mind/combat.hpp"
#include "tasks/mind/mind_definition.hpp"

namespace headoff {

// The live side of the `minds` key: their definitions, whom they watch for, and what their shots have done.
class Minds : public Cloneable<Minds, System> {
 public:
  explicit Minds(std::shared_ptr<const Grammar> grammar) : grammar_(std::move(grammar)) {}

  void configure(Stage& stage, const Value& value) override;
  void tick(Stage& stage) override;
  void draw(const Stage& stage, Overlay& overlay) const override { combat_.draw(stage, overlay); }
  Value answer(const Stage& stage, std::string_view topic) const override;

  // Null when there is none. The same object until that mind is changed.
  std::shared_ptr<const MindDefinition> find(const std::string& name) const;
  // The first few agents that have no mind.
  const std::vector<int>& agentsWithoutMinds(const Stage& stage);
  Combat& combat() { return combat_; }
  const Combat& combat() const { return combat_; }

 private:
  struct NamedMind {
    std::string name;
    std::shared_ptr<const MindDefinition> definition;
  };

  void refreshAgentLists(const Stage& stage);

  std::shared_ptr<const Grammar> grammar_;
  std::vector<NamedMind> minds_;
  Combat combat_;
  int listsRevision_ = -1;
  std::vector<int> agentsWithoutMinds_;
  std::vector<int> sneakers_;
};

Param sneaksParam();

}  // namespace headoff
