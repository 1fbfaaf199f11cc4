#include "sim/live_edit_checker.hpp"

#include <map>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/stage.hpp"

namespace headoff {

LiveEditChecker::LiveEditChecker(const Scene& scene)
    : scene_(&scene),
      checker_(scene.grid, *scene.registry),
      ids_(agentIdsOf(scene.written)),
      agentCount_(scene.valid["agents"].items().size()) {
  for (const Value& input : scene.valid["inputs"].items()) noteRecorded(input);
}

void LiveEditChecker::noteRecorded(const Value& input) {
  if (input["type"].text() != "add") return;
  ids_.insert(input["agent"]["id"].text());
  ++agentCount_;
}

void LiveEditChecker::check(const std::vector<Value>& edits, const Stage& stage, bool isList) {
  std::map<std::string, bool> isPresentByNow;  // of those whom earlier edits of the list add or remove
  const auto isKnown = [&](const std::string& id) {
    return ids_.contains(id) || isPresentByNow.contains(id);
  };
  const auto isTaken = [&](const std::string& id) {
    if (isPresentByNow.contains(id)) return isPresentByNow[id];
    const Agent* namesake = stage.find(id);
    return namesake != nullptr && !namesake->removed;
  };
  Context context{scene_->grid.width(), scene_->grid.height(), isKnown, scene_->written};
  std::size_t agentCount = agentCount_;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    const Value& edit = edits[index];
    const std::string field = isList ? say("edit[{}]", index) : "edit";
    checker_.check(edit, field, false, context);
    const std::string& type = edit["type"].text();
    if (type == "put") context.scene.set(edit["key"].text(), edit["value"]);
    if (type == "remove") isPresentByNow[edit["agent"].text()] = false;
    if (type != "add") continue;
    const std::string& id = edit["agent"]["id"].text();
    if (isTaken(id))
      refuse(field + ".agent.id", say("is {} again; each agent needs an id of its own.", quote(id)));
    if (++agentCount > limits::agents) {
      refuseOverLimit(field + ".agent", say("would be past the limit of {} agents.", limits::agents));
    }
    isPresentByNow[id] = true;
  }
}

}  // namespace headoff
