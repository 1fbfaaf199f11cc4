#include "scene/comparison.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/json.hpp"
#include "scene/schema.hpp"

namespace headoff {
namespace {

// A record is merged into the one at the end of the path, so one value can set several keys.
Value withSetting(Value record, std::string_view path, const Value& value) {
  const std::size_t dot = path.find('.');
  const std::string_view key = path.substr(0, dot);
  if (dot != std::string_view::npos)
    return record.set(key, withSetting(record[key], path.substr(dot + 1), value));
  if (!value.isRecord() || !record[key].isRecord()) return record.set(key, value);
  Value merged = record[key];
  for (const Member& member : value.members()) merged.set(member.key, member.value);
  return record.set(key, merged);
}

// One method's own settings mean nothing to the others, so they are dropped rather than refused.
Value variedAgent(const Value& agent, std::string_view setting, const Value& value,
                  const Params& taskFields) {
  Value varied = withSetting(agent, setting, value);
  if (!agent.has("task") || !varied["task"].isRecord()) return varied;
  const std::vector<const Param*> active = activeParams(varied["task"], taskFields);
  Value task = varied["task"];
  for (const Member& member : agent["task"].members()) {
    const auto declares = [&](const Param* param) { return param->name == member.key; };
    if (std::none_of(active.begin(), active.end(), declares)) task.set(member.key, {});
  }
  return varied.set("task", task);
}

Value variedDocument(const Scene& scene, const Value& value) {
  const Value& compare = scene.valid["compare"];
  const std::string& setting = compare["setting"].text();
  Value document = Value(scene.written).set("compare", {});
  if (setting.starts_with("map.")) return withSetting(writeScene(scene).set("compare", {}), setting, value);

  const Params taskFields = scene.registry->taskParam().parts;
  const std::vector<Value>& ids = compare["agents"].items();
  const auto isCompared = [&](const Value& id) { return std::find(ids.begin(), ids.end(), id) != ids.end(); };
  const auto vary = [&](const Value& agent) { return variedAgent(agent, setting, value, taskFields); };
  Value agents;
  for (const Value& agent : document["agents"].items())
    agents.push(isCompared(agent["id"]) ? vary(agent) : agent);

  // Recorded inputs must not undo the variation.
  const std::string topKey = setting.substr(0, setting.find('.'));
  Value inputs;
  for (Value input : document["inputs"].items()) {
    if (input["type"].text() == "add" && isCompared(input["agent"]["id"]))
      input.set("agent", vary(input["agent"]));
    if (input["fields"].has(topKey) && isCompared(input["agent"])) input.set("fields", vary(input["fields"]));
    inputs.push(input);
  }
  return document.set("agents", agents).set("inputs", inputs);
}

std::string labelOf(const Value& value, const std::string& setting) {
  if (value.isText()) return value.text();
  const std::string key = setting.substr(setting.rfind('.') + 1);
  if (value.kind() == Value::Kind::boolean) return (value.flag() ? "" : "not ") + key;
  if (!value.isRecord()) return key + " " + writeJson(value);
  std::string label;
  for (const Member& member : value.members())
    label += (label.empty() ? "" : ", ") + labelOf(member.value, member.key);
  return label.empty() ? "as set" : label;
}

// Results are grouped by label, so equal values are numbered.
std::string unusedLabel(const std::string& wanted, const std::vector<Variant>& earlier) {
  std::string label = wanted;
  for (int number = 2; std::ranges::find(earlier, label, &Variant::label) != earlier.end(); ++number)
    label = say("{} ({})", wanted, number);
  return label;
}

}  // namespace

std::vector<Variant> variantsOf(const Scene& scene) {
  const Value& compare = scene.valid["compare"];
  if (compare.isNull()) return {{"", scene}};
  if (compare["values"].items().empty()) refuse("compare.values", "is empty; it needs at least one value.");
  const std::string& setting = compare["setting"].text();
  std::vector<Variant> variants;
  for (const Value& value : compare["values"].items()) {
    try {
      const Value document = variedDocument(scene, value);
      variants.push_back({unusedLabel(labelOf(value, setting), variants),
                          setting.starts_with("map.") ? readScene(document, *scene.registry)
                                                      : readSceneOn(scene.grid, document, *scene.registry)});
    } catch (const Error& error) {
      refuse(say("compare.values[{}]", variants.size()),
             say("does not fit {}: {}", quote(setting), error.what()));
    }
  }
  return variants;
}

}  // namespace headoff
