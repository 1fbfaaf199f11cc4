#include "tasks/probing/register.hpp"

#include "base/error.hpp"
#include "tasks/probing/agent_body.hpp"
#include "tasks/probing/boxes.hpp"
#include "tasks/probing/probe.hpp"

namespace headoff {
namespace {

struct MethodChoice {
  const char* name;
  const char* description;
  ProbeSettings::Method method;
  Params (*params)() = [] { return Params{}; };
};

Params blood2Params() {
  return {Param::flag("planWhenStuck", "Once stuck, it carries on as the hybrid does.", false)};
}

constexpr std::array probeMethods{
    MethodChoice{"blood2", "Walks straight, and probes its way past whatever stops it. Cups can trap it.",
                 ProbeSettings::Method::blood2, blood2Params},
    MethodChoice{"bug2", "Follows walls until it is back on its line to the goal. Never trapped.",
                 ProbeSettings::Method::bug2},
    MethodChoice{"hybrid", "Follows a planned path, and probes its way past surprises.",
                 ProbeSettings::Method::hybrid}};

ProbeTaskSettings readProbeTask(const Value& task) {
  const MethodChoice* chosen = probeMethods.data();
  for (const MethodChoice& choice : probeMethods) {
    if (task["method"].text() == choice.name) chosen = &choice;
  }
  return {.methodName = chosen->name,
          .goal = task["to"].point(),
          .target = task["target"].text(),
          .threat = task["threat"].text(),
          .prober = {.method = chosen->method,
                     .mostObstructions = task["patience"].integer(),
                     .widenings = task["widenings"].integer(),
                     .plansWhenStuck = task["planWhenStuck"].flag(),
                     .hideSeconds = task["hide"].number()}};
}

std::unique_ptr<Behaviour> makeProbe(const Value& task) {
  return std::make_unique<Probe>(readProbeTask(task));
}

Value checkedProbe(const Value& task, const std::string& field, const Context& /*context*/) {
  if (!task.has("to") && !task.has("target")) {
    refuse(fieldOf(field, "to"),
           R"(is missing; a probe task needs a cell in "to", or an agent's id in "target".)");
  }
  return task;
}

TaskType probeTask() {
  std::vector<Option> methods;
  methods.reserve(probeMethods.size());
  for (const MethodChoice& choice : probeMethods)
    methods.push_back({choice.name, choice.description, choice.params()});
  constexpr ProbeSettings standard;
  Params params{
      Param::choice("method", "How it gets round what it cannot jump or crawl past.", "blood2", methods),
      Param::cell("to", "The cell to reach."),
      Param::agent("target", "An agent to catch, instead of a cell to reach."),
      Param::integer("patience", "It is stuck after this many obstructions without getting nearer.",
                     standard.mostObstructions, 1, 1000)
          .advanced(),
      Param::integer("widenings", "How many body widths it probes to each side.", standard.widenings, 1, 64)
          .advanced(),
      Param::agent("threat", "It crouches behind low cover while this agent is within 8 cells and in view."),
      Param::number("hide", "How long it keeps still in new cover before it creeps on.", standard.hideSeconds,
                    0, 3600, "s")
          .advanced()};
  return {"probe", "Feels its way as a free body, jumping and crawling where it can.", std::move(params),
          makeProbe, checkedProbe};
}

}  // namespace

void registerMotion(Registry& registry) {
  registry.tasks.push_back(probeTask());
  registry.keys.push_back({boxesParam(), [] { return std::make_unique<Boxes>(); }, std::nullopt});
  registry.agentParams.push_back(bodyParam());
}

}  // namespace headoff
