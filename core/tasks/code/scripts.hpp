#pragma once

#include <map>
#include <memory>
#include <string>

#include "sim/stage.hpp"
#include "tasks/code/metered_map.hpp"
#include "tasks/code/sandbox.hpp"

namespace headoff {

struct SearchFindings;
using ScriptFunctions = std::map<std::string, ScriptFunction>;

struct ScriptQuestion {
  std::string script;    // its name; empty for the scene's only one
  const char* function;  // that it must export
  // A heuristic is called for each of `cells`, a list of x, y, x, y and so on, and its result is a list too.
  Value arguments;
  double extraWork = 0;
};

struct ScriptAnswer {
  std::string script;
  int line = 0;  // where the function begins
  Value result;
  std::string shown;  // the result as JavaScript has it, such as "[NaN, 3]"
  std::string why;    // the script's own, as a sentence, or nothing
  Overlay drawing;

  // Ends the agent as `failed`.
  [[noreturn]] void fail(const std::string& complaint) const;
  // The result, which must be [x, y]. `meaning` is such as "the point to head for".
  Vec point(const char* meaning) const;
};

// The `scripts` key: it calls them, and keeps all that they leave behind for each agent.
class Scripts : public Cloneable<Scripts, System> {
 public:
  static SceneKey key(ScriptFunctions functions = {});
  explicit Scripts(std::shared_ptr<const ScriptFunctions> functions) : functions_(std::move(functions)) {}

  void configure(Stage& stage, const Value& value) override;
  std::size_t bytes() const override;

  // Throws a TaskFailure when the script does not return.
  ScriptAnswer call(Stage& stage, Agent& self, ScriptQuestion question, MeteredMap& map);

  // What is known of the agent's latest scripted search, or null.
  std::shared_ptr<const SearchFindings> findingsOf(const Agent& agent) const;
  void keep(const Agent& agent, std::shared_ptr<const SearchFindings> findings);

 private:
  struct Account {
    std::string script;
    Value memory;
    double work = 0;  // done, and not yet regained
    double workedAt = 0;
    int linesLogged = 0;
    bool hasBeenCalled = false;
    bool knowsOfReset = false;  // it has been told that variables outside its function are set back
    std::shared_ptr<const SearchFindings> findings;
  };

  static void callSandbox(Stage& stage, Agent& self, const ScriptQuestion& question, MeteredMap& map,
                          Account& account, ScriptAnswer& answer);
  static void recordLog(Stage& stage, const Agent& self, const Value& reply, Account& account);

  std::shared_ptr<const ScriptFunctions> functions_;
  std::map<int, Account> accounts_;  // by agent
};

// The setting `script`.
Param scriptParam();
// For a task's check: a task that names no script needs a scene with just one.
void checkScriptIsKnown(const Value& task, const std::string& field, const Context& context);

// An agent as scripts see it.
Value describeForScript(const std::string& id, Vec at, Vec velocity, double speed);

}  // namespace headoff
