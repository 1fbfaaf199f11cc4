#pragma once

#include <string>
#include <vector>

#include "tasks/mind/action.hpp"

namespace headoff {

// Everything that a mind can say, declared once for the validator and the editor.
class Grammar {
 public:
  // The registry must already hold the tasks that actions borrow.
  explicit Grammar(const Registry& registry);

  // Checks the `minds` key and fills in its defaults. An error's field is the path to the node at fault.
  Value validateMinds(const Value& minds, const std::string& field, const Context& context) const;
  // The params of a mind, an action, a condition and a behaviour tree's branch.
  Value declarations() const;
  const ActionType& action(const std::string& name) const;

 private:
  class Checker;

  std::vector<ActionType> actions_;
  Params mindParams_;
  Params actionParams_;
  Params conditionParams_;
  Params branchParams_;
};

}  // namespace headoff
