#include "tasks/pursuit/chase.hpp"

#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/pursuer.hpp"
#include "tasks/pursuit/reach.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {

TaskType chaseTask() {
  std::vector<Option> methods;
  for (const ChaseMethod& method : chaseMethods()) methods.push_back(method.option);
  return {"chase",
          "Tries to catch another agent.",
          {Param::agent("target", "The agent to catch.").required(),
           Param::choice("method", "How it decides where to go.", "earliest", std::move(methods)),
           trafficParam(), reachParam(),
           Param::integer("budget", "The search nodes that it may spend in a tick; 0 for no limit.", 0, 0,
                          1e9, "nodes")
               .advanced(),
           Param::number("commitment", "The share of time that turning back must save; 0 lets it dither.",
                         0.3, 0, 0.9)
               .advanced()},
          [](const Value& task) { return makePursuer(task); }};
}

}  // namespace headoff
