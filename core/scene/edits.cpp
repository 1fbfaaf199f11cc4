#include "scene/edits.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/route.hpp"
#include "base/text.hpp"
#include "scene/schema.hpp"

namespace headoff {
namespace {

Value checkDirection(const Value& direction, const std::string& field, const Context& /*context*/) {
  if (direction.items().size() != 2) refuse(field, "must be [dx, dy], each -1, 0 or 1.");
  return direction;
}

Param editTypeParam() {
  const Param agent = Param::agent("agent", "Whose id.").required();
  const Param key = Param::text("key", "One of the scene's further keys.").required();
  const Param value = Param::custom("value", "", {});
  const Param cells = Param::list("cells", "Where.", Param::cell("cell", ""), limits::jsonValues).required();
  const Param direction =
      Param::list("direction", "[0, 0] lets go.", Param::integer("step", "", {}, -1, 1), 2)
          .checkedBy(checkDirection);
  return Param::choice(
             "type", "The kind of edit.", {},
             {{"paint", "Paints cells.", {Param::text("tile", "With which tile.").required(), cells}},
              {"place", "Moves an agent by hand.", {agent, Param::cell("at", "Where to.").required()}},
              {"steer", "Holds a direction.", {agent, Param(direction).required()}},
              {"add", "Adds an agent.", {Param::custom("agent", "", {}).required()}},
              {"remove", "Removes an agent.", {agent}},
              {"change",
               "Replaces fields of an agent.",
               {agent, Param::custom("fields", "", {}).required(),
                Param::list("unset", "Fields to remove.", Param::text("field", ""), 64)}},
              {"put", "Replaces a key.", {key, value}},
              {"signal", "Tells a key that something happened.", {key, value}}})
      .required();
}

// The value without its references to that agent. Null when it makes no sense without them.
Value withoutAgent(const Value& value, const Param& param, const Value& id) {
  if (param.kind == Param::Kind::agent) return value == id ? Value() : value;
  if (param.kind == Param::Kind::list && value.isList()) {
    Value kept = Value::list();
    for (const Value& item : value.items()) {
      if (Value rest = withoutAgent(item, param.parts.front(), id); !rest.isNull()) kept.push(rest);
    }
    return kept;
  }
  if (param.kind != Param::Kind::record || !value.isRecord()) return value;
  Value kept = value;
  for (const Param* field : activeParams(value, param.parts)) {
    kept.set(field->name, withoutAgent(value[field->name], *field, id));
    if (field->isRequired && !kept.has(field->name)) return {};
  }
  if (kept == value || !param.check) return kept;
  try {
    validate(kept, param, param.name, {limits::sceneSide, limits::sceneSide});
    return kept;
  } catch (const Error&) {
    return {};
  }
}

// Whoever was after a removed agent is left standing, and comparisons leave it out.
void forgetAgent(Value& written, std::vector<Value>& agents, const Value& id, const Registry& registry) {
  std::erase_if(agents, [&](const Value& agent) { return agent["id"] == id; });
  const Param agentParam = Param::record("agent", "", agentParams(registry));
  for (Value& agent : agents) agent = withoutAgent(agent, agentParam, id);
  for (const Param& key : sceneParams(registry))
    written.set(key.name, withoutAgent(written[key.name], key, id));
  if (written["compare"]["agents"].items().empty() &&
      !written["compare"]["setting"].text().starts_with("map.")) {
    written.set("compare", {});
  }

  Value inputs;
  for (Value input : written["inputs"].items()) {
    if (input["agent"] == id) continue;
    if (input["type"].text() == "add") input.set("agent", withoutAgent(input["agent"], agentParam, id));
    if (input["fields"].has("task")) {
      const Value task = withoutAgent(input["fields"]["task"], registry.taskParam(), id);
      input.set("fields", Value(input["fields"]).set("task", task));
    }
    inputs.push(input);
  }
  written.set("inputs", inputs);
}

}  // namespace

std::set<std::string> agentIdsOf(const Value& written) {
  std::set<std::string> ids;
  for (const Value& agent : written["agents"].items()) ids.insert(agent["id"].text());
  for (const Value& input : written["inputs"].items()) {
    if (input["type"].text() == "add") ids.insert(input["agent"]["id"].text());
  }
  return ids;
}

Context contextOf(const Value& written, const Grid& grid) {
  const auto ids = std::make_shared<std::set<std::string>>(agentIdsOf(written));
  return {grid.width(), grid.height(), [ids](const std::string& id) { return ids->contains(id); }, written};
}

int indexOfKey(const Registry& registry, const std::string& name) {
  for (std::size_t index = 0; index < registry.keys.size(); ++index) {
    if (registry.keys[index].param.name == name) return static_cast<int>(index);
  }
  return -1;
}

EditChecker::EditChecker(const Grid& grid, const Registry& registry)
    : grid_(&grid),
      registry_(&registry),
      agentParams_(headoff::agentParams(registry)),
      editParams_{editTypeParam()},
      inputParams_(editParams_) {
  inputParams_.push_back(
      Param::integer("tick", "When.", {}, 0, limits::runSeconds * ticksPerSecond).required());
}

void EditChecker::check(const Value& edit, const std::string& field, bool stamped,
                        const Context& context) const {
  validateRecord(edit, stamped ? inputParams_ : editParams_, field, context);
  const std::string& type = edit["type"].text();
  if (type == "paint") checkSymbol(grid_->legend(), edit["tile"].text(), fieldOf(field, "tile"));
  if (type == "add") validateAgent(edit["agent"], agentParams_, fieldOf(field, "agent"), context);
  if (type == "change") checkFields(edit, field, context);
  if (type != "put" && type != "signal") return;

  const int index = indexOfKey(*registry_, edit["key"].text());
  if (index < 0 || (type == "signal" && !registry_->keys[index].signal)) {
    std::string names;
    for (const SceneKey& key : registry_->keys) {
      if (type == "put" || key.signal) names += (names.empty() ? "" : ", ") + quote(key.param.name);
    }
    refuse(fieldOf(field, "key"), say("must be one of {}, not {}.", names, quote(edit["key"].text())));
  }
  validate(edit["value"], paramOfEdit(registry_->keys[index], edit), fieldOf(field, "value"), context);
}

// Each field is valid or not by itself, so a bare agent can stand in for the real one.
void EditChecker::checkFields(const Value& edit, const std::string& field, const Context& context) const {
  const std::string fieldsField = fieldOf(field, "fields");
  if (!edit["fields"].isRecord()) refuse(fieldsField, R"(must be an object such as {"speed": 2}.)");
  const Value changed = changedAgent(Value::record({{"id", edit["agent"]}, {"at", Cell{}}}), edit);
  if (changed["id"] != edit["agent"]) refuse(fieldOf(fieldsField, "id"), "cannot change in a run.");
  validateAgent(changed, agentParams_, fieldsField, context);
}

const Param& paramOfEdit(const SceneKey& key, const Value& edit) {
  return edit["type"].text() == "signal" && key.signal ? *key.signal : key.param;
}

Value changedAgent(Value agent, const Value& edit) {
  for (const Value& name : edit["unset"].items()) agent.set(name.text(), {});
  for (const auto& [name, value] : edit["fields"].members()) agent.set(name, value);
  return agent;
}

Scene withEdits(const Scene& scene, const std::vector<Value>& edits) {
  Value written = scene.written;
  Grid grid = scene.grid;
  std::vector<Value> agents = written["agents"].items();
  for (const Value& edit : edits) {
    const std::string& type = edit["type"].text();
    const Value& id = type == "add" ? edit["agent"]["id"] : edit["agent"];
    const auto agent =
        std::find_if(agents.begin(), agents.end(), [&](const Value& each) { return each["id"] == id; });
    if (type == "paint") {
      for (const Value& cell : edit["cells"].items()) grid.set(cell.cell(), edit["tile"].text()[0]);
    } else if (type == "put") {
      written.set(edit["key"].text(), edit["value"]);
    } else if (agent == agents.end()) {
      if (type == "add") agents.push_back(edit["agent"]);
    } else if (type == "place") {
      agent->set("at", edit["at"]);
    } else if (type == "change") {
      *agent = changedAgent(*agent, edit);
    } else if (type == "remove") {
      forgetAgent(written, agents, id, *scene.registry);
    }
  }
  if (written.has("agents") || !agents.empty()) written.set("agents", Value::list(std::move(agents)));
  return readSceneOn(std::move(grid), written, *scene.registry);
}

Scene baked(const Scene& scene) {
  std::vector<Value> edits = scene.valid["inputs"].items();
  std::erase_if(edits, [](const Value& edit) { return edit["type"].text() == "place"; });
  Scene start = scene;
  start.written.set("inputs", {});
  return withEdits(start, edits);
}

}  // namespace headoff
