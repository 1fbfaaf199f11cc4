#include "tasks/code/scripts.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/json.hpp"
#include "sim/task_failure.hpp"
#include "tasks/code/findings.hpp"
#include "tasks/code/script_drawing.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostScripts = 32;
constexpr int longestName = 80;
constexpr int longestScript = 100'000;
constexpr std::size_t largestMemory = 100'000;
constexpr int mostLinesLogged = 5000;
// The sandbox cuts its texts shorter, unless a script has tampered with that.
constexpr std::size_t longestText = 2000;

// In the sandbox's steps.
constexpr double workAtOnce = 30e6;
constexpr double workEachSecond = 20e6;
constexpr double mostWorkInACall = 200e6;
constexpr double workOfANode = 25;

std::string textOf(const Value& value) { return value.text().size() <= longestText ? value.text() : ""; }
int lineOf(const Value& value) {
  return static_cast<int>(std::clamp<double>(value.number(), 0, longestScript));
}

std::string asSentence(std::string text) {
  const bool isFinished = text.empty() || std::string_view(".!?").find(text.back()) != std::string_view::npos;
  return isFinished ? text : text + ".";
}

Value checkScripts(const ScriptFunctions& functions, const Value& scripts, const std::string& field) {
  if (!scripts.isRecord()) refuse(field, R"(must be an object such as {"mine": "export function aim…"}.)");
  if (scripts.members().size() > mostScripts)
    refuseOverLimit(field, say("has {} entries; the limit is {}.", scripts.members().size(), mostScripts));
  for (const auto& [name, source] : scripts.members()) {
    if (name.empty() || name.size() > longestName)
      refuse(field, say("has the name {}; a name needs 1 to {} bytes.", quote(name), longestName));
    const std::string own = fieldOf(field, name);
    validate(source, Param::text("", "", longestScript), own, {});
    if (Sandbox::present != nullptr || functions.contains(name)) continue;
    throw Error("unsupported", own,
                say("{} is JavaScript, which a native build does not run. Register a function named {} with "
                    "registryWith.",
                    own, quote(name)));
  }
  return scripts;
}

// An input may bring the script.
Value checkScriptName(const Value& name, const std::string& field, const Context& context) {
  if (!context.hasAgent) return name;  // it was checked when it was read
  const auto brings = [&](const Value& input) {
    return input["key"].text() == "scripts" && input["value"].has(name.text());
  };
  const Value& scene = context.scene;
  if (scene["scripts"].has(name.text()) || std::ranges::any_of(scene["inputs"].items(), brings)) return name;
  refuse(field, say("must be the name of one of the scene's scripts, not {}.", quote(name.text())));
}

Value readReply(const std::string& json) {
  try {
    return parseJson(json);
  } catch (const Error&) {
    return {};
  }
}

std::string complaintAbout(Sandbox::Stop stop, double allowance, double capacity) {
  if (stop == Sandbox::Stop::memory) return "It ran out of memory, of which a script has 32 MB";
  if (stop == Sandbox::Stop::stack) return "Its calls are nested too deeply. Does a recursion never end?";
  if (allowance < std::min(capacity, mostWorkInACall) / 2)
    return say("It does too much work: call after call, over {} million steps a second",
               workEachSecond / 1e6);
  return say("It does too much work: over {} million steps. Does a loop never end?",
             decimal(allowance / 1e6, 0));
}

Value callForEachCell(const ScriptFunction& function, const ScriptCall& call) {
  Value results = Value::list();
  const std::vector<Value>& numbers = call.arguments["cells"].items();
  for (std::size_t index = 0; index < numbers.size(); index += 2) {
    const Cell cell{numbers[index].integer(), numbers[index + 1].integer()};
    const Value arguments = Value::record({{"cell", cell}, {"goal", call.arguments["goal"]}});
    results.push(function({arguments, call.map, call.memory, call.why}));
  }
  return results;
}

void callFunction(const ScriptFunction& function, const ScriptCall& call, ScriptAnswer& answer) {
  try {
    answer.result = call.arguments.has("cells") ? callForEachCell(function, call) : function(call);
  } catch (const std::exception& error) {
    answer.fail(error.what());
  }
  answer.shown = answer.result.isNull() ? "null" : "something else";
}

}  // namespace

void ScriptAnswer::fail(const std::string& complaint) const {
  const std::string place = line > 0 ? say(", line {}", line) : "";
  Value details = Value::record({{"script", script}});
  if (line > 0) details.set("line", line);
  throw TaskFailure{say("Script {}{}: {}", quote(script), place, asSentence(complaint)), details};
}

Vec ScriptAnswer::point(const char* meaning) const {
  const auto isSound = [](const Value& part) { return part.isNumber() && std::abs(part.number()) < 1e100; };
  if (result.items().size() == 2 && std::ranges::all_of(result.items(), isSound)) return result.point();
  fail(say("It must return {}, as [x, y], but returned {}", meaning, shown));
}

SceneKey Scripts::key(ScriptFunctions functions) {
  const auto shared = std::make_shared<const ScriptFunctions>(std::move(functions));
  const auto check = [shared](const Value& scripts, const std::string& field, const Context& /*context*/) {
    return checkScripts(*shared, scripts, field);
  };
  return {Param::custom("scripts", "JavaScript modules that tasks can name.", check).advanced(),
          [shared] { return std::make_unique<Scripts>(shared); }};
}

void Scripts::configure(Stage& /*stage*/, const Value& value) {
  accounts_.clear();
  if (value.members().empty() || Sandbox::present == nullptr || Sandbox::present->isLoaded()) return;
  throw Error("unsupported", "scripts",
              say("The scene has the script {}, which only an engine from load({ scripts: true }) runs.",
                  quote(value.members().front().key)));
}

std::size_t Scripts::bytes() const {
  std::size_t bytes = 0;
  for (const auto& [agent, account] : accounts_)
    bytes += account.memory.text().size() + (account.findings ? account.findings->bytes : 0);
  return bytes;
}

ScriptAnswer Scripts::call(Stage& stage, Agent& self, ScriptQuestion question, MeteredMap& map) {
  const Value& scripts = stage.data("scripts");
  const bool isImplied = question.script.empty() && scripts.members().size() == 1;
  ScriptAnswer answer{.script = isImplied ? scripts.members().front().key : question.script};
  if (!scripts.has(answer.script)) answer.fail("The scene has no script of that name");
  Account& account = accounts_[self.index];
  if (std::exchange(account.script, answer.script) != answer.script) account.memory = {};

  const Grid& grid = map.grid();
  question.arguments.set("time", stage.now());
  question.arguments.set(
      "map",
      Value::record({{"width", grid.width()}, {"height", grid.height()}, {"moves", grid.rules().moves}}));
  if (const auto own = functions_->find(answer.script); own != functions_->end()) {
    map.allow(infinity);
    callFunction(own->second, {question.arguments, map, account.memory, answer.why}, answer);
  } else {
    callSandbox(stage, self, question, map, account, answer);
  }
  answer.why = asSentence(answer.why);
  return answer;
}

void Scripts::callSandbox(Stage& stage, Agent& self, const ScriptQuestion& question, MeteredMap& map,
                          Account& account, ScriptAnswer& answer) {
  const double seconds = stage.now() - std::exchange(account.workedAt, stage.now());
  account.work = std::max(0.0, account.work - seconds * workEachSecond);
  const double capacity = workAtOnce + question.extraWork;
  const double allowance = std::floor(std::clamp(capacity - account.work, 0.0, mostWorkInACall));
  map.allow(allowance);
  const Value input = Value::record({{"name", question.function},
                                     {"given", question.arguments},
                                     {"memory", account.memory},
                                     {"seed", self.random.next() >> 32},
                                     {"linesLeft", mostLinesLogged - account.linesLogged},
                                     {"isFirst", !std::exchange(account.hasBeenCalled, true)},
                                     {"knowsOfReset", account.knowsOfReset}});
  const std::string& source = stage.data("scripts")[answer.script].text();
  Sandbox::Reply raw = Sandbox::present->run(source, writeJson(input), allowance, map);
  const double work = raw.work + map.work();
  account.work += work;
  stage.charge(static_cast<Budget>(std::min(work, mostWorkInACall) / workOfANode));
  if (raw.stop == Sandbox::Stop::none && work > allowance) raw.stop = Sandbox::Stop::work;

  const Value reply = readReply(raw.json);
  recordLog(stage, self, reply, account);
  answer.line = lineOf(reply["line"]);
  if (reply.has("fault")) answer.fail(textOf(reply["fault"]));
  if (reply["isTooDeep"].flag()) raw.stop = Sandbox::Stop::stack;
  if (raw.stop != Sandbox::Stop::none) answer.fail(complaintAbout(raw.stop, allowance, capacity));
  if (!reply.has("memory")) answer.fail("Its result is too large, or cannot be read");
  if (reply["memory"].text().size() > largestMemory)
    answer.fail(say("It keeps more than {} kB in memory", largestMemory / 1000));
  account.memory = reply["memory"].text();
  answer.result = reply["result"];
  answer.shown = textOf(reply["shown"]);
  answer.why = textOf(reply["why"]);
  answer.drawing = readScriptDrawing(reply["shapes"], map.grid());
}

void Scripts::recordLog(Stage& stage, const Agent& self, const Value& reply, Account& account) {
  account.knowsOfReset = account.knowsOfReset || reply["toldOfReset"].flag();
  for (const Value& entry : reply["log"].items()) {
    if (account.linesLogged == mostLinesLogged) return;
    ++account.linesLogged;
    stage.record({stage.now(), self.index, "log", textOf(entry["text"]),
                  Value::record({{"script", account.script}, {"line", lineOf(entry["line"])}})});
  }
}

std::shared_ptr<const SearchFindings> Scripts::findingsOf(const Agent& agent) const {
  const auto account = accounts_.find(agent.index);
  return account == accounts_.end() ? nullptr : account->second.findings;
}

void Scripts::keep(const Agent& agent, std::shared_ptr<const SearchFindings> findings) {
  accounts_[agent.index].findings = std::move(findings);
}

Param scriptParam() {
  return Param::text("script", "The name of one of the scene's scripts, unless it has only one.", longestName)
      .checkedBy(checkScriptName);
}

void checkScriptIsKnown(const Value& task, const std::string& field, const Context& context) {
  const std::size_t count = context.scene["scripts"].members().size();
  if (task.has("script") || !context.hasAgent || count == 1) return;
  refuse(fieldOf(field, "script"), count == 0 ? "is missing, and the scene has no scripts."
                                              : "is missing; it must name one of the scene's scripts.");
}

Value describeForScript(const std::string& id, Vec at, Vec velocity, double speed) {
  Value agent = Value::record({{"at", at}, {"velocity", velocity}, {"speed", speed}});
  return id.empty() ? agent : agent.set("id", id);
}

}  // namespace headoff
