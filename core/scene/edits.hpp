#pragma once

#include <string>

#include "scene/registry.hpp"
#include "scene/scene.hpp"

namespace headoff {

// Validates edits and recorded inputs against one scene.
class EditChecker {
 public:
  // `context` says which ids the edits may name.
  EditChecker(const Grid& grid, const Registry& registry, Context context);

  // Throws an Error when the edit is malformed. A `tick` is required or refused as `stamped` says.
  void check(const Value& edit, const std::string& field, bool stamped) const;

  const Params& agentParams() const { return agentParams_; }
  const Context& context() const { return context_; }

 private:
  void checkFields(const Value& edit, const std::string& field) const;

  const Grid* grid_;
  const Registry* registry_;
  Context context_;
  Params agentParams_;
  Params editParams_;
  Params inputParams_;
};

// What the agents and keys of this scene may refer to: its own agents, and those that its inputs add.
Context contextOf(const Value& written, const Grid& grid);

// The index of the registry's key of that name, or -1.
int indexOfKey(const Registry& registry, const std::string& name);

// The agent as written, with the `fields` of a `change` edit. Those named in `unset` are removed.
Value changedAgent(Value agent, const Value& edit);

// The scene with these checked edits made to its start. `steer` and `signal` have no place there.
Scene withEdits(const Scene& scene, const std::vector<Value>& edits);

// The scene without inputs, starting with all that they drew, added and changed, but not moved by hand.
Scene baked(const Scene& scene);

}  // namespace headoff
