#pragma once

#include <string>

#include "sim/stage.hpp"

namespace headoff {

// A walker's search in place of the built-in one. Checkpoints share it, so it keeps no state.
class OwnSearch {
 public:
  virtual ~OwnSearch() = default;
  // On the map with timed doors open. It counts the search for the agent.
  virtual Request<PathResult> find(Stage& stage, Agent& self, Cell from, Cell to,
                                   SearchOptions options) const = 0;
  // What it has to add to the reason for its latest path: nothing, or sentences after a space.
  virtual std::string remark(const Stage& stage, const Agent& self) const = 0;
};

}  // namespace headoff
