#include "scene/scene.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/comparison.hpp"
#include "scene/edits.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/schema.hpp"

namespace headoff {
namespace {

// A later format adds its migration here, ahead of validation.
void checkFormat(const Value& document) {
  if (!document.isRecord())
    refuse("scene", R"(must be an object such as {"format": 1, "map": {"rows": ["..."]}}.)");
  const Value& format = document["format"];
  if (format.isNumber() && format.number() > sceneFormat) {
    throw Error(
        "unsupported", "format",
        say("format is {}, from a newer Headoff; this one reads format {}.", format.number(), sceneFormat));
  }
  if (format != Value(sceneFormat)) refuse("format", say("must be the number {}.", sceneFormat));
  if (!document.has("map"))
    refuse("map", R"(is missing; it must be an object such as {"rows": ["..#", "..."]}.)");
}

Value validateAgents(const Value& agents, const EditChecker& checker, const Context& context) {
  Value valid = Value::list();
  std::set<std::string> ids;
  for (const Value& agent : agents.items()) {
    const std::string field = "agents[" + std::to_string(ids.size()) + "]";
    valid.push(validateAgent(agent, checker.agentParams(), field, context));
    if (!ids.insert(agent["id"].text()).second) {
      refuse(field + ".id",
             say("is {} again; each agent needs an id of its own.", quote(agent["id"].text())));
    }
  }
  return valid;
}

// Checks the inputs, and puts them in order of tick. Those of one tick keep their order.
Value validateInputs(const Value& inputs, const EditChecker& checker, const Context& context,
                     std::size_t agentCount) {
  std::multimap<int, Value> byTick;
  for (const Value& input : inputs.items()) {
    const std::string field = "inputs[" + std::to_string(byTick.size()) + "]";
    checker.check(input, field, true, context);
    if (input["type"].text() == "add" && ++agentCount > limits::agents) {
      refuseOverLimit(field, say("adds an agent past the limit of {}.", limits::agents));
    }
    byTick.emplace_hint(byTick.end(), input["tick"].integer(), input);
  }
  Value ordered = Value::list();
  for (const auto& entry : byTick) ordered.push(entry.second);
  return ordered;
}

}  // namespace

Scene readSceneOn(Grid grid, const Value& document, const Registry& registry) {
  if (const std::size_t count = document["agents"].items().size(); count > limits::agents) {
    refuseOverLimit("agents", say("has {} entries; the limit is {}.", count, limits::agents));
  }
  const EditChecker checker(grid, registry);
  const Context context = contextOf(document, grid);
  Params params{Param::custom("format", "", {}), Param::custom("map", "", {}),
                Param::list("agents", "", Param::custom("agent", "", {}), limits::agents),
                Param::list("inputs", "", Param::custom("input", "", {}), limits::jsonValues)};
  for (Param& param : sceneParams(registry)) params.push_back(std::move(param));

  Value valid = validateRecord(document, params, "", context);
  valid.set("map", {}).set("agents", validateAgents(document["agents"], checker, context));
  valid.set("inputs",
            validateInputs(document["inputs"], checker, context, document["agents"].items().size()));
  Scene scene{document, valid, std::move(grid), &registry};
  if (valid.has("compare")) variantsOf(scene);
  return scene;
}

Scene readScene(const Value& document, const Registry& registry) {
  checkFormat(document);
  return readSceneOn(readMap(document["map"], limits::sceneSide), document, registry);
}

Scene parseScene(std::string_view json, const Registry& registry) {
  return readScene(parseJson(json), registry);
}

Value writeScene(const Scene& scene) {
  return Value(scene.written).set("map", writeMap(scene.written["map"], scene.grid));
}

}  // namespace headoff
