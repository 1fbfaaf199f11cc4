#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tasks/mind/chart.hpp"
#include "tasks/mind/combat.hpp"

namespace headoff {

// The live side of the `minds` key: the charts, whom they watch for, and what their shots have done.
class Minds : public Cloneable<Minds, System> {
 public:
  explicit Minds(std::shared_ptr<const Grammar> grammar) : grammar_(std::move(grammar)) {}

  void configure(Stage& stage, const Value& value) override;
  void tick(Stage& stage) override;
  void draw(const Stage& stage, Overlay& overlay) const override { combat_.draw(stage, overlay); }
  Value answer(const Stage& stage, std::string_view topic) const override;

  // Null when there is none. The same object until that mind is changed.
  std::shared_ptr<const Chart> chart(const std::string& name) const;
  // The first few agents that have no mind.
  const std::vector<int>& strangers(const Stage& stage);
  Combat& combat() { return combat_; }

 private:
  struct NamedChart {
    std::string name;
    std::shared_ptr<const Chart> chart;
  };

  void takeRoll(const Stage& stage);

  std::shared_ptr<const Grammar> grammar_;
  std::vector<NamedChart> charts_;
  Combat combat_;
  int rollRevision_ = -1;
  std::vector<int> strangers_;
  std::vector<int> sneakers_;
};

Param sneaksParam();

}  // namespace headoff
