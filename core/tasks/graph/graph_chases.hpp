#pragma once

#include "sim/system.hpp"

namespace headoff {

// A chase keeps to the graph when it starts there, and its target walks the graph. A task's settings do not
// show that, so this gives each pursuer the right behaviour at the opening and after each edit.
class GraphChases : public Cloneable<GraphChases, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  Request<> catchUp(Stage& stage) override;

 private:
  int revision_ = -1;
};

}  // namespace headoff
