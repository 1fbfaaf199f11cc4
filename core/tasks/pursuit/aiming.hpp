#pragma once

#include <memory>

#include "tasks/pursuit/explained_aim.hpp"
#include "tasks/pursuit/tactic.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {

// The methods that pick a cell and leave the way there to a navigator. They choose at every cell centre.
class AimingTactic : public Tactic {
 public:
  explicit AimingTactic(const Value& task);

  Request<ChaseDecision> decide(const ChaseContext& chase) final;
  void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const final;
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override;
  LatestSearch latestSearch(const Stage& stage) const final { return navigator_->latestSearch(stage); }

 protected:
  const SearchOptions& searchOptions() const { return search_; }
  void forgetWay() { navigator_ = makeNavigator(rule_); }

 private:
  Request<Progress> headFor(ExplainedAim aim, const ChaseContext& chase);
  ChaseDecision announce(const ChaseContext& chase) const;
  double nextThought(const ChaseContext& chase, const Progress& progress) const;

  SearchOptions search_;
  TrafficRule rule_;
  Cloned<Navigator> navigator_;
  std::shared_ptr<const ExplainedAim> aim_;
};

Param leadSecondsParam();
std::optional<double> readLeadSeconds(const Value& validatedTask);

// The method's own settings, followed by those of its searches.
Params withSearchParams(Params own = {});

}  // namespace headoff
