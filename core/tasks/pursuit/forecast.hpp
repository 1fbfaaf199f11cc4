#pragma once

#include <memory>

#include "pursuit/chase_state.hpp"
#include "sim/stage.hpp"

namespace headoff {

// What a target is expected to do: its route where that is known, and otherwise to keep straight on.
class Forecast {
 public:
  Forecast() = default;
  Forecast(const ChaseState& state, const Stage& stage, const Agent& target);

  bool isKnown() const { return isKnown_; }
  const Route& route() const { return *route_; }
  const std::shared_ptr<const Route>& sharedRoute() const { return route_; }
  // False once the target has done something else.
  bool holds(const Stage& stage, const Agent& target) const;

 private:
  bool isKnown_ = false;
  std::shared_ptr<const Route> route_;
  int version_ = -1;
};

}  // namespace headoff
