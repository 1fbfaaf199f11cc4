#include "scene/schema.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/map_format.hpp"
#include "scene/overlay.hpp"
#include "scene/tile_format.hpp"

namespace headoff {
namespace {

Value checkId(const Value& id, const std::string& field, const Context& /*context*/) {
  if (id.text().empty()) refuse(field, "is empty; an id needs at least one character.");
  return id;
}

Value checkColour(const Value& colour, const std::string& field, const Context& /*context*/) {
  const std::string& text = colour.text();
  const bool isHex = (text.size() == 4 || text.size() == 7) && text[0] == '#' &&
                     text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
  const bool isName =
      !text.empty() && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  if (!isHex && !isName)
    refuse(field, say(R"(must be a name such as "red", or "#rrggbb", not {}.)", quote(text)));
  return colour;
}

Param compareParam() {
  constexpr int mostVariants = 16;
  return Param::record(
      "compare", "Runs the scene once for each value of one setting.",
      {Param::list("agents", "Whose setting varies, and who is scored.", Param::agent("agent", ""),
                   limits::agents)
           .required(),
       Param::text("setting", "A path in each agent, such as task.method; or map.moves or map.corners.")
           .required(),
       Param::list("values", "One for each run.", Param::custom("value", "", {}), mostVariants).required(),
       Param::choice("layout", "How the runs are shown.", "overlaid",
                     {{"overlaid", "On one map."}, {"side-by-side", "Each on a map of its own."}})});
}

Param viewParam() {
  std::vector<Option> roles;
  for (const std::string& name : roleNames()) roles.push_back({name});
  return Param::record(
      "view", "How the scene is first shown.",
      {Param::list("overlays", "The overlays to show.", Param::choice("role", "", {}, roles), 64),
       Param::text("selected", "The agent that is selected."),
       Param::list("panels", "The panels that are open.", Param::text("panel", ""), 64),
       Param::number("speed", "Playback speed.", {}, 0.01, 64, "×")});
}

void append(Params& params, const Params& more) { params.insert(params.end(), more.begin(), more.end()); }

}  // namespace

Param speedParam() {
  return Param::number("speed", "How fast it moves on plain floor.", 4, 0.001, 1000, "cells/s");
}

Params agentParams(const Registry& registry) {
  Params params{
      Param::text("id", "Its name, unique in the scene.", 80).checkedBy(checkId).required(),
      Param::cell("at", "Where it starts.").required(),
      speedParam(),
      registry.taskParam().otherwise(Value::record({{"type", "idle"}})),
      modeLevelsParam("abilities", "Which passable obstacles it can cross, and how well.").advanced(),
      Param::text("colour", "A name such as red, or #rrggbb.", 24).checkedBy(checkColour).advanced()};
  append(params, registry.agentParams);
  return params;
}

Params sceneParams(const Registry& registry) {
  Params params{Param::text("title", "The scene's name.", 1000),
                Param::text("description", "What to try.", 10000),
                Param::text("topic", "The gallery's heading for it."),
                Param::integer("seed", "Starts every random choice.", 1, 0, 0x1p53 - 1),
                compareParam(),
                viewParam()};
  for (const SceneKey& key : registry.keys) params.push_back(key.param);
  return params;
}

Value catalogue(const Registry& registry) {
  return Value::record({{"agent", describe(agentParams(registry))},
                        {"scene", describe(sceneParams(registry))},
                        {"map", describe(moveRuleParams())}});
}

Value validateAgent(const Value& agent, const Params& params, const std::string& field,
                    const Context& context) {
  Value valid = validateRecord(agent, params, field, context);
  if (valid["task"]["target"] == valid["id"]) {
    refuse(fieldOf(field, "task.target"), "is the agent itself; it must be the id of another agent.");
  }
  return valid;
}

}  // namespace headoff
