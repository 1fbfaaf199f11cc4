#include "tasks/steering/register.hpp"

#include <algorithm>

#include "tasks/steering/aimed_body.hpp"
#include "tasks/steering/bodies.hpp"
#include "tasks/steering/crowds.hpp"
#include "tasks/steering/discs.hpp"
#include "tasks/steering/formations.hpp"
#include "tasks/steering/steered_body.hpp"

namespace headoff {
namespace {

Param steeringParam(std::vector<Option> options) {
  return Param::choice("steering", "Makes it a free body with mass, instead of a grid walker.", {},
                       std::move(options));
}

void addSteeringToGo(TaskType& go) {
  Params arriving = discParams();
  arriving.push_back(Param::choice("formation", "Marches with all who have this formation and its goal.", {},
                                   {{"line", "Side by side."},
                                    {"column", "One behind another."},
                                    {"wedge", "In a V, with its point ahead."}}));
  go.params.push_back(
      steeringParam({{"arrive", "Slows down as it nears the goal, and stops on it.", std::move(arriving)},
                     {"seek", "Always wants full speed, so it wobbles round the goal.", discParams()},
                     {"arrive-each", "Comes to rest on each node of its path in turn.", discParams()}}));
  go.addVariant([](const Value& task) { return task.has("steering"); }, construct<SteeredBody>);
}

void addSteeringToChase(TaskType& chase) {
  chase.params.push_back(steeringParam({{"seek", "Runs at its aim at full speed.", discParams()},
                                        {"arrive", "Slows down as it nears its aim.", discParams()}}));
}

}  // namespace

void registerCrowds(Registry& registry) {
  addSteeringToGo(registry.task("go"));
  // A build may leave out pursuit.
  const auto chase = std::ranges::find(registry.tasks, "chase", &TaskType::name);
  if (chase != registry.tasks.end()) addSteeringToChase(*chase);
  registry.makeFreeMover = makeAimedBody;
  registry.keys.push_back(Crowds::key());
  registry.systems.emplace_back([] { return std::make_unique<Formations>(); });
  registry.systems.emplace_back([] { return std::make_unique<Bodies>(); });
}

}  // namespace headoff
