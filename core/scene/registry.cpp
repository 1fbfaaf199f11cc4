#include "scene/registry.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

std::size_t indexOfTask(const std::vector<TaskType>& tasks, const std::string& name) {
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (tasks[index].name == name) return index;
  }
  refuse("task.type", say("is {}, which is not in the registry.", quote(name)));
}

}  // namespace

void TaskType::addOptions(const char* choice, std::vector<Option> options) {
  Param& param = *std::ranges::find(params, choice, &Param::name);
  for (Option& option : options) param.options.push_back(std::move(option));
}

void TaskType::addRule(void (*rule)(const Value& task, const std::string& field, const Context& context)) {
  check = [rule, earlier = check](const Value& task, const std::string& field, const Context& context) {
    rule(task, field, context);
    return earlier ? earlier(task, field, context) : task;
  };
}

TaskType& Registry::task(const std::string& name) { return tasks[indexOfTask(tasks, name)]; }

Param Registry::taskParam() const {
  std::vector<Option> types;
  types.reserve(tasks.size());
  for (const TaskType& type : tasks) types.push_back({type.name, type.description, type.params});
  const auto checkWhole = [this](const Value& task, const std::string& field, const Context& context) {
    const Param::Check& check = tasks[indexOfTask(tasks, task["type"].text())].check;
    return check ? check(task, field, context) : task;
  };
  return Param::record("task", "What the agent does.",
                       {Param::choice("type", "The kind of task.", {}, std::move(types)).required()})
      .checkedBy(checkWhole);
}

const TaskType& Registry::typeOf(const Value& validatedTask) const {
  return tasks[indexOfTask(tasks, validatedTask["type"].text())];
}

}  // namespace headoff
