#pragma once

#include <set>
#include <string>
#include <vector>

#include "scene/edits.hpp"
#include "sim/simulation.hpp"

namespace headoff {

// Validates edits to a run, at a cost that does not grow with the edits before them.
class LiveEditChecker {
 public:
  // The scene must outlive it, and change only by the edits that are noted.
  explicit LiveEditChecker(const Scene& scene);

  // Throws an Error unless all can be made, in this order. With `isList`, it gives the index of the bad one.
  void check(const std::vector<Value>& edits, const Stage& stage, bool isList);
  void noteRecorded(const Value& input);

 private:
  const Scene* scene_;
  EditChecker checker_;
  std::set<std::string> ids_;
  std::size_t agentCount_;
};

}  // namespace headoff
