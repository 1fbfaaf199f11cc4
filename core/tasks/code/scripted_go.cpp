#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/task_failure.hpp"
#include "tasks/code/findings.hpp"
#include "tasks/code/own_searches.hpp"
#include "tasks/code/script_drawing.hpp"
#include "tasks/code/scripts.hpp"
#include "tasks/code/tasks.hpp"
#include "tasks/traffic/go.hpp"

namespace headoff {
namespace {

bool isOneOf(const Value& value, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, value.text()) != names.end();
}

bool searchesByScript(const Value& task) { return task["algorithm"].text() == "script"; }

// The blind searches ignore any heuristic, so a comparison can set them beside a script's.
bool usesScript(const Value& task) {
  const bool isGuided =
      task["heuristic"].text() == "script" && !isOneOf(task["algorithm"], {"bfs", "dijkstra"});
  return searchesByScript(task) || isGuided;
}

// The setting that would keep the script from being used as written, or null.
const char* settingAgainstScript(const Value& task) {
  if (!task["to"].isList()) return "to";
  if (task.has("steering")) return "steering";
  if (isOneOf(task["traffic"], {"joint", "dstar"})) return "traffic";
  if (!searchesByScript(task))
    return isOneOf(task["algorithm"], {"auto", "astar", "greedy", "theta"}) ? nullptr : "algorithm";
  if (task["mistake"].text() != "none") return "mistake";
  if (task["partial"].flag()) return "partial";
  return task["smooth"].flag() ? "smooth" : nullptr;
}

std::string complaintAgainstScript(const Value& task, const char* setting) {
  const std::string value = task[setting].isText() ? quote(task[setting].text()) : "set like this";
  return say("cannot be {} with a script's {}, which guides a plain walk on the grid.", value,
             searchesByScript(task) ? "search" : "heuristic");
}

// A walker whose search is a script's, and what was found out about that search.
class ScriptedGo : public Cloneable<ScriptedGo, Behaviour> {
 public:
  explicit ScriptedGo(const Value& task) {
    const std::string& script = task["script"].text();
    walker_ = makeGo(task, searchesByScript(task) ? searchOf(script) : searchByHeuristicOf(script));
    traits_ = walker_->traits();
    // Validation does not see whole tasks inside a mind.
    if (const char* setting = settingAgainstScript(task))
      objection_ = say("Its {} {}", setting, complaintAgainstScript(task, setting));
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    agent_ = self.index;
    if (!objection_.empty()) throw TaskFailure{objection_};
    Next next = co_await walker_->think(stage, self);
    const std::shared_ptr<const SearchFindings> findings = findingsOf(stage, self);
    if (next.outcome == Outcome::noPath && findings && findings->missedAPath) {
      next.why = say("The script finds no path, though there is one that costs {}.", findings->cheapest);
      if (!findings->why.empty()) next.why += " " + findings->why;
    }
    co_return next;
  }

  void halt(Stage& stage, Agent& self) override { walker_->halt(stage, self); }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    walker_->draw(stage, self, overlay);
    if (const auto findings = findingsOf(stage, self)) addShapes(findings->drawing, overlay);
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return walker_->answer(stage, self, topic);
  }

  LatestSearch latestSearch(const Stage& stage) const override {
    const auto findings = agent_ < 0 ? nullptr : findingsOf(stage, stage.agents()[agent_]);
    return {.described = findings ? findings->replay : nullptr};
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    const std::shared_ptr<const SearchFindings> findings = findingsOf(stage, self);
    std::optional<Score> score = co_await walker_->score(stage, self);
    if (!findings) co_return score;
    if (!score) score = Score{.measure = "cost", .verdict = self.why};
    score->method = "script";
    if (self.outcome == Outcome::failed) score->value = infinity;
    if (score->value == infinity && score->measure == "cost")
      score->best = std::min(score->best, findings->cheapest);
    if (score->value < infinity && findings->heuristic) score->verdict += findings->judgement;
    co_return score;
  }

 private:
  static std::shared_ptr<const SearchFindings> findingsOf(const Stage& stage, const Agent& self) {
    return stage.system<Scripts>().findingsOf(self);
  }

  Cloned<Behaviour> walker_;
  std::string objection_;
  int agent_ = -1;
};

void checkScriptedGo(const Value& task, const std::string& field, const Context& context) {
  if (!usesScript(task)) return;
  checkScriptIsKnown(task, field, context);
  if (const char* setting = settingAgainstScript(task))
    refuse(fieldOf(field, setting), complaintAgainstScript(task, setting));
}

}  // namespace

void addScriptsToGo(TaskType& go) {
  go.addOptions("algorithm", {{"script", "A whole search that you write.", {scriptParam()}}});
  go.addOptions("heuristic",
                {{"script", "One that you write, checked against the true costs.", {scriptParam()}}});
  go.addRule(checkScriptedGo);
  go.addVariant(usesScript, construct<ScriptedGo>);
}

}  // namespace headoff
