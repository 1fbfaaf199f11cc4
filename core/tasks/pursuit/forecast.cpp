#include "tasks/pursuit/forecast.hpp"

#include "pursuit/prediction.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {

Forecast::Forecast(const ChaseState& state, const Stage& stage, const Agent& target)
    : isKnown_(hasKnownRoute(target) || isAtRest(stage, target)),
      route_(std::make_shared<const Route>(isKnown_ ? target.plan : predictRoute(state))),
      version_(target.planVersion) {}

bool Forecast::holds(const Stage& stage, const Agent& target) const {
  if (isKnown_) return version_ == target.planVersion;
  if (hasKnownRoute(target) || isAtRest(stage, target)) return false;
  return keepsTo(*route_, pursuitAgentOf(stage, target), stage.now());
}

}  // namespace headoff
