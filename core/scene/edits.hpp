#pragma once

#include <set>
#include <string>

#include "scene/registry.hpp"
#include "scene/scene.hpp"

namespace headoff {

// Validates edits and recorded inputs against one scene.
class EditChecker {
 public:
  EditChecker(const Grid& grid, const Registry& registry);

  // Throws an Error when the edit is malformed. A `tick` is required or refused as `stamped` says.
  // `context` says what it may refer to.
  void check(const Value& edit, const std::string& field, bool stamped, const Context& context) const;

  const Params& agentParams() const { return agentParams_; }

 private:
  void checkFields(const Value& edit, const std::string& field, const Context& context) const;

  const Grid* grid_;
  const Registry* registry_;
  Params agentParams_;
  Params editParams_;
  Params inputParams_;
};

// What the agents and keys of this scene may refer to: its own agents, and those that its inputs add.
Context contextOf(const Value& written, const Grid& grid);

std::set<std::string> agentIdsOf(const Value& written);

// The index of the registry's key of that name, or -1.
int indexOfKey(const Registry& registry, const std::string& name);

// What a `put` or a `signal` for this key carries.
const Param& paramOfEdit(const SceneKey& key, const Value& edit);

// The agent as written, with the `fields` of a `change` edit. Those named in `unset` are removed.
Value changedAgent(Value agent, const Value& edit);

// The scene with these checked edits made to its start. `steer` and `signal` have no place there.
Scene withEdits(const Scene& scene, const std::vector<Value>& edits);

// The scene without inputs, starting with all that they drew, added and changed, but not moved by hand.
Scene baked(const Scene& scene);

}  // namespace headoff
