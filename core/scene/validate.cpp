#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/json.hpp"
#include "scene/param.hpp"

namespace headoff {
namespace {

using Kind = Param::Kind;

std::string shown(const Value& value) {
  if (value.isText()) return quote(value.text());
  if (value.isRecord()) return "an object";
  const std::vector<Value>& items = value.items();
  const bool brief =
      items.size() <= 4 && std::all_of(items.begin(), items.end(), std::mem_fn(&Value::isNumber));
  return brief ? writeJson(value) : "a list";
}

std::string accepted(const Param& param, const Context& context) {
  switch (param.kind) {
    case Kind::number:
      return say("a number from {} to {}", decimal(param.least, 6), param.most);
    case Kind::integer:
      return say("a whole number from {} to {}", param.least, param.most);
    case Kind::flag:
      return "true or false";
    case Kind::text:
      return "text";
    case Kind::choice: {
      std::string names;
      for (const Option& option : param.options) names += (names.empty() ? "" : ", ") + quote(option.name);
      return "one of " + names;
    }
    case Kind::cell:
    case Kind::point:
      return say("[x, y] in {} from [0, 0] to [{}, {}]",
                 param.kind == Kind::cell ? "whole numbers" : "numbers", context.width - 1,
                 context.height - 1);
    case Kind::agent:
      return "the id of an agent in the scene";
    case Kind::record:
      return "an object";
    case Kind::list:
      return "a list";
    case Kind::custom:
      break;
  }
  return "given";
}

bool within(const Value& value, double least, double most, bool whole) {
  const double number = value.number();
  return value.isNumber() && number >= least && number <= most && (!whole || number == std::floor(number));
}

const Option* chosen(const Value& value, const Param& param) {
  for (const Option& option : param.options) {
    if (option.name == value.text()) return &option;
  }
  return nullptr;
}

bool fits(const Value& value, const Param& param, const Context& context) {
  switch (param.kind) {
    case Kind::number:
    case Kind::integer:
      return within(value, param.least, param.most, param.kind == Kind::integer);
    case Kind::flag:
      return value.kind() == Value::Kind::boolean;
    case Kind::text:
      return value.isText();
    case Kind::choice:
      return chosen(value, param) != nullptr;
    case Kind::cell:
    case Kind::point: {
      const bool whole = param.kind == Kind::cell;
      return value.items().size() == 2 && within(value.items()[0], -0.5, context.width - 0.5, whole) &&
             within(value.items()[1], -0.5, context.height - 0.5, whole);
    }
    case Kind::agent:
      return value.isText() && (!context.hasAgent || context.hasAgent(value.text()));
    case Kind::record:
      return value.isRecord();
    case Kind::list:
      return value.isList();
    case Kind::custom:
      break;
  }
  return true;
}

Value validateItems(const Value& list, const Param& param, const std::string& field, const Context& context) {
  if (static_cast<double>(list.items().size()) > param.most) {
    refuseOverLimit(field, say("has {} entries; the limit is {}.", list.items().size(), param.most));
  }
  Value result = Value::list();
  for (const Value& item : list.items()) {
    const std::string itemField = field + "[" + std::to_string(result.items().size()) + "]";
    result.push(validate(item, param.parts.front(), itemField, context));
  }
  return result;
}

}  // namespace

std::string fieldOf(const std::string& parent, std::string_view key) {
  return parent.empty() ? std::string(key) : parent + "." + std::string(key);
}

std::vector<const Param*> activeParams(const Value& record, const Params& params) {
  std::vector<const Param*> active;
  for (const Param& param : params) {
    active.push_back(&param);
    if (const Option* option = chosen(record.has(param.name) ? record[param.name] : param.fallback, param)) {
      for (const Param* further : activeParams(record, option->params)) active.push_back(further);
    }
  }
  return active;
}

Value validate(const Value& value, const Param& param, const std::string& field, const Context& context) {
  if (value.isNull()) {
    if (param.isRequired) refuse(field, say("is missing; it must be {}.", accepted(param, context)));
    return param.fallback.isNull() ? value : validate(param.fallback, param, field, context);
  }
  // A cell's one part is what else may stand for the place, such as the id of a node.
  if (param.kind == Kind::cell && !param.parts.empty() && (value.isText() || value.isNumber())) {
    return validate(value, param.parts.front(), field, context);
  }
  if (!fits(value, param, context)) {
    refuse(field, say("must be {}, not {}.", accepted(param, context), shown(value)));
  }
  if (param.kind == Kind::text && static_cast<double>(value.text().size()) > param.most) {
    refuseOverLimit(field, say("is longer than the limit of {} bytes.", param.most));
  }
  Value result = value;
  if (param.kind == Kind::record) result = validateRecord(value, param.parts, field, context);
  if (param.kind == Kind::list) result = validateItems(value, param, field, context);
  return param.check ? param.check(result, field, context) : result;
}

Value validateRecord(const Value& value, const Params& params, const std::string& field,
                     const Context& context) {
  if (!value.isRecord())
    refuse(field.empty() ? "scene" : field, say("must be an object, not {}.", shown(value)));
  const std::vector<const Param*> active = activeParams(value, params);
  // A misspelt choice is the real fault when it makes its option's keys look unknown.
  for (const Param* param : active) {
    if (param->kind == Kind::choice)
      validate(value[param->name], *param, fieldOf(field, param->name), context);
  }
  for (const Member& member : value.members()) {
    if (std::any_of(active.begin(), active.end(),
                    [&](const Param* param) { return param->name == member.key; })) {
      continue;
    }
    std::string names;
    for (const Param* param : active) names += (names.empty() ? "" : ", ") + param->name;
    refuse(fieldOf(field, member.key.substr(0, 60)),
           say("is not a known key. The keys here are: {}.", names));
  }
  Value result = Value::record();
  for (const Param* param : active) {
    result.set(param->name, validate(value[param->name], *param, fieldOf(field, param->name), context));
  }
  return result;
}

}  // namespace headoff
