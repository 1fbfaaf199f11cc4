#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/value.hpp"

namespace headoff {

struct Param;
using Params = std::vector<Param>;

// What a value may refer to.
struct Context {
  int width = 0;
  int height = 0;
  std::function<bool(const std::string& id)> hasAgent;
  Value scene;  // as written, for references between its keys
};

// One alternative of a choice. Choosing it adds `params` beside the choice itself.
struct Option {
  std::string name;
  std::string description;
  Params params;
};

// A setting, declared once. Validation, defaults, the inspector's controls and help all come from here.
struct Param {
  enum class Kind { number, integer, flag, text, choice, cell, point, agent, record, list, custom };
  // Returns the value with its defaults filled in, or throws an Error for `field`.
  using Check = std::function<Value(const Value& value, const std::string& field, const Context& context)>;

  Kind kind = Kind::custom;
  std::string name;
  std::string description;
  Value fallback;  // null: stays absent
  double least = 0;
  double most = 0;  // for text and lists, the greatest length
  std::string unit;
  std::vector<Option> options;
  Params parts;  // a record's fields, or a list's one item
  Check check;   // runs after the kind's own check
  bool isRequired = false;
  bool isAdvanced = false;

  // Plain pointers and views keep the many declarations small in the WebAssembly download.
  static Param number(const char* name, const char* description, const Value& fallback, double least,
                      double most, const char* unit = "");
  static Param integer(const char* name, const char* description, const Value& fallback, double least,
                       double most, const char* unit = "");
  static Param flag(const char* name, const char* description, bool fallback);
  static Param text(const char* name, const char* description, int longest = 200);
  static Param choice(const char* name, const char* description, const Value& fallback,
                      std::vector<Option> options);
  static Param cell(const char* name, const char* description);   // integers, on the map
  static Param point(const char* name, const char* description);  // any numbers, on the map
  static Param agent(const char* name, const char* description);  // an agent's id
  static Param record(const char* name, const char* description, Params fields);
  static Param list(const char* name, const char* description, Param item, int longest = 10000);
  static Param custom(const char* name, const char* description, Check check);

  Param&& required() &&;
  Param&& advanced() &&;  // folded away in the inspector
  Param&& otherwise(const Value& value) &&;
  Param&& checkedBy(Check extra) &&;

  // Out of line, for the same reason.
  Param();
  Param(const Param& other);
  Param(Param&& other) noexcept;
  Param& operator=(const Param& other);
  Param& operator=(Param&& other) noexcept;
  ~Param();
};

// Both return the value with every default filled in, or throw an Error that names the field at fault.
// Unknown keys are refused.
Value validate(const Value& value, const Param& param, const std::string& field, const Context& context);
Value validateRecord(const Value& value, const Params& params, const std::string& field,
                     const Context& context);

// The declarations that apply to this record, which depends on the options that it chooses.
std::vector<const Param*> activeParams(const Value& record, const Params& params);

// The declarations as JSON, for controls and help.
Value describe(const Params& params);

// "task" and "to" give "task.to".
std::string fieldOf(const std::string& parent, std::string_view key);

}  // namespace headoff
