#include "tasks/probing/register.hpp"

#include "base/error.hpp"
#include "tasks/probing/boxes.hpp"
#include "tasks/probing/detour.hpp"
#include "tasks/probing/probe.hpp"
#include "tasks/probing/stuck_detector.hpp"

namespace headoff {
namespace {

struct ProbeMethod {
  const char* name;
  const char* description;
  std::unique_ptr<Pilot> (*make)(const Value& task);
  Params (*params)() = [] { return Params{}; };
};

Params blood2Params() {
  return {Param::flag("planWhenStuck", "Once stuck, it carries on as the hybrid does.", false)};
}

constexpr std::array probeMethods{
    ProbeMethod{"blood2", "Walks straight, and probes its way past whatever stops it. Cups can trap it.",
                makeBlood2, blood2Params},
    ProbeMethod{"bug2", "Follows walls until it is back on its line to the goal. Never trapped.", makeBug2},
    ProbeMethod{"hybrid", "Follows a planned path, and probes its way past surprises.", makeHybrid}};

std::unique_ptr<Behaviour> makeProbe(const Value& task) {
  std::unique_ptr<Pilot> pilot;
  for (const ProbeMethod& method : probeMethods) {
    if (task["method"].text() == method.name) pilot = method.make(task);
  }
  return std::make_unique<Probe>(task, std::move(pilot),
                                 task["planWhenStuck"].flag() ? makeHybrid(task) : nullptr);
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
  for (const ProbeMethod& method : probeMethods)
    methods.push_back({method.name, method.description, method.params()});
  Params params{
      Param::choice("method", "How it gets round what it cannot jump or crawl past.", "blood2", methods),
      Param::cell("to", "The cell to reach."),
      Param::agent("target", "An agent to catch, instead of a cell to reach."), StuckDetector::param(),
      Detour::param()};
  for (Param& param : Wariness::params()) params.push_back(std::move(param));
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
