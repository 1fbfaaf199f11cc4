#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/param.hpp"

namespace headoff {

class AnyAngleMap;
class Behaviour;
class FreeMover;
class Stage;
class System;

// One `task.type`. Its methods are the options of a choice among its params.
struct TaskType {
  std::string name;
  std::string description;
  Params params;
  // Gets the validated task, with defaults.
  std::function<std::unique_ptr<Behaviour>(const Value& task)> make;
  // For rules that span several fields. Runs on the validated task.
  Param::Check check;

  // A later module extends a task with these. What is added last is asked first.
  void addOptions(const char* choice, std::vector<Option> options);
  // `rule` throws an Error for a task that breaks it.
  void addRule(void (*rule)(const Value& task, const std::string& field, const Context& context));
  template <class Make>
  void addVariant(bool (*applies)(const Value& task), Make makeVariant) {
    make = [applies, makeVariant, makeUsual = make](const auto& task) {
      return applies(task) ? makeVariant(task) : makeUsual(task);
    };
  }
};

// A further top-level key of the scene.
struct SceneKey {
  Param param;
  // Makes its system in every run, whether or not the scene has the key. Empty for plain data.
  std::function<std::unique_ptr<System>()> make;
  // What a `signal` edit for this key carries. Without it, signals are refused.
  std::optional<Param> signal;
};

// Everything that a scene can name.
struct Registry {
  std::vector<TaskType> tasks;
  std::vector<SceneKey> keys;
  // Systems that every run has, and that no key sets up.
  std::vector<std::function<std::unique_ptr<System>()>> systems;
  Params agentParams;  // further fields of every agent
  // For a validated task that has `steering`. Empty in a build without steering, where no task has.
  std::function<std::unique_ptr<FreeMover>(const Value& task)> makeFreeMover;
  // Empty in a build without meshes, which has no steering either.
  std::function<std::shared_ptr<const AnyAngleMap>(const Stage& stage)> mapAtAnyAngle;

  // For a later part to extend. Throws when there is no such task.
  TaskType& task(const std::string& name);
  // A record whose `type` chooses among the tasks.
  Param taskParam() const;
  const TaskType& typeOf(const Value& validatedTask) const;
};

}  // namespace headoff
