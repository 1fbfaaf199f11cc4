#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

// C++ functions in place of a scene's scripts. docs/scripts.md says what each kind is given.
namespace headoff {

// The map as the agent may walk it.
class ScriptMap {
 public:
  struct Step {
    Cell cell;
    double cost;
  };

  // The legal steps from a cell. In a search, each call counts as one expansion.
  virtual std::vector<Step> neighbours(Cell cell) = 0;
  virtual bool isWall(Cell cell) = 0;
  // The cost of the cheapest path, or infinity.
  virtual double distance(Cell from, Cell to) = 0;
  // The share of the segment before it meets a wall, or nothing if it is clear.
  virtual std::optional<double> cast(Vec from, Vec to) = 0;

 protected:
  ~ScriptMap() = default;
};

struct ScriptCall {
  const Value& arguments;  // named as for JavaScript; a heuristic's are `cell` and `goal`
  ScriptMap& map;
  Value& memory;  // checkpointed, unlike whatever the function captures
  std::string& why;
};

// Returns what the script would. A std::exception that it throws ends its agent as `failed`.
using ScriptFunction = std::function<Value(const ScriptCall& call)>;

// The standard registry, in which these functions stand for the scripts of the same names. It must outlive
// the scenes that are read with it.
std::shared_ptr<const Registry> registryWith(std::map<std::string, ScriptFunction> functions);

}  // namespace headoff
