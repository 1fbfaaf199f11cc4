#include "tasks/mind/action.hpp"

namespace headoff {

void ActionContext::publish(Traits ofAction) const {
  ofAction.watches = std::move(traits.watches);
  ofAction.hasMind = true;
  traits = std::move(ofAction);
}

double secondsOrForEver(const Value& seconds) { return seconds.isNull() ? infinity : seconds.number(); }

}  // namespace headoff
