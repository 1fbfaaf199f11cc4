#pragma once

#include <string>
#include <vector>

#include "scene/param.hpp"
#include "tasks/mind/facts.hpp"

namespace headoff {

struct Condition;

// One value of `if`.
struct ConditionType {
  Option option;
  bool (*holds)(const Facts& facts, const Condition& condition);
  // The numbers that decide it, whichever way, as a clause: "sees thief 4.2 cells away".
  std::string (*tell)(const Facts& facts, const Condition& condition);
};

struct Condition {
  const ConditionType* type;
  Value settings;
  int serial;  // unique in its mind, so that each `chance` has draws of its own

  double operator[](std::string_view name) const { return settings[name].number(); }
};

// A condition with its `not`, and those of its `and`.
class Test {
 public:
  Test() = default;
  Test(const Value& validated, int& serial);

  bool holds(const Facts& facts) const;
  // Every clause when it holds, or else the first that fails.
  std::string tell(const Facts& facts) const;

 private:
  std::vector<Condition> all_;
};

// `if`, `not` and `and`.
Params testParams();

}  // namespace headoff
