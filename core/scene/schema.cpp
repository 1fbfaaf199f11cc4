#include "scene/schema.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/colours.hpp"
#include "scene/map_format.hpp"
#include "scene/overlay.hpp"
#include "scene/tile_format.hpp"

namespace headoff {
namespace {

Value checkId(const Value& id, const std::string& field, const Context& /*context*/) {
  if (id.text().empty()) refuse(field, "is empty; an id needs at least one character.");
  return id;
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

Value checkNote(const Value& note, const std::string& field, const Context& /*context*/) {
  const double from = note.has("from") ? note["from"].number() : 0;
  if (note.has("until") && note["until"].number() <= from)
    refuse(fieldOf(field, "until"), say("must be later than {} s, or the note would never show.", from));
  return note;
}

Param notesParam() {
  constexpr int mostNotes = 200;
  Param note = Param::record("note", "",
                             {Param::text("text", "What it says. Empty for a bare arrow.", 1000).required(),
                              Param::point("at", "The middle of the text.").required(),
                              Param::point("arrowTo", "What its arrow points at."),
                              Param::number("from", "When it appears.", {}, 0, limits::runSeconds, "s"),
                              Param::number("until", "When it goes.", {}, 0, limits::runSeconds, "s")});
  return Param::list("notes", "Words and arrows on the map.", std::move(note).checkedBy(checkNote),
                     mostNotes);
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
      agentColourParam().advanced()};
  append(params, registry.agentParams);
  return params;
}

Params sceneParams(const Registry& registry) {
  Params params{Param::text("title", "The scene's name.", 1000),
                Param::text("description", "What to try.", 10000),
                Param::text("topic", "The gallery's heading for it."),
                Param::integer("seed", "Starts every random choice.", 1, 0, 0x1p53 - 1),
                compareParam(),
                viewParam(),
                notesParam()};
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
