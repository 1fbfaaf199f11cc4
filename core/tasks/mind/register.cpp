#include "tasks/mind/register.hpp"

#include "tasks/mind/heist.hpp"
#include "tasks/mind/mind_task.hpp"
#include "tasks/mind/minds.hpp"

namespace headoff {

void registerMinds(Registry& registry) {
  const auto grammar = std::make_shared<const Grammar>(registry);
  const auto check = [grammar](const Value& minds, const std::string& field, const Context& context) {
    return grammar->validateMinds(minds, field, context);
  };
  registry.keys.push_back(
      {Param::custom("minds", "The minds that agents can have, by name.", check).advanced(),
       [grammar] { return std::make_unique<Minds>(grammar); }});
  registry.keys.push_back({heistParam(), [] { return std::make_unique<Heist>(); }});
  registry.tasks.push_back(mindTask());
  registry.agentParams.push_back(healthParam());
  registry.agentParams.push_back(sneaksParam());
}

}  // namespace headoff
