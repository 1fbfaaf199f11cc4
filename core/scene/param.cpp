#include "scene/param.hpp"

#include <array>

namespace headoff {
namespace {

Param declared(Param::Kind kind, const char* name, const char* description) {
  Param param;
  param.kind = kind;
  param.name = name;
  param.description = description;
  return param;
}

Value describeOne(const Param& param) {
  constexpr std::array kinds{"number", "integer", "flag",   "text", "choice", "cell",
                             "point",  "agent",   "record", "list", "custom"};
  Value entry = Value::record({{"name", param.name},
                               {"kind", kinds[static_cast<int>(param.kind)]},
                               {"description", param.description},
                               {"default", param.fallback},
                               {"required", param.isRequired},
                               {"advanced", param.isAdvanced}});
  if (param.least < param.most) entry.set("least", param.least).set("most", param.most);
  if (!param.unit.empty()) entry.set("unit", param.unit);
  if (!param.parts.empty()) entry.set("parts", describe(param.parts));
  Value options;
  for (const Option& option : param.options) {
    options.push(Value::record(
        {{"name", option.name}, {"description", option.description}, {"params", describe(option.params)}}));
  }
  return entry.set("options", options);
}

}  // namespace

Param::Param() = default;
Param::Param(const Param& other) = default;
Param::Param(Param&& other) noexcept = default;
Param& Param::operator=(const Param& other) = default;
Param& Param::operator=(Param&& other) noexcept = default;
Param::~Param() = default;

Param Param::number(const char* name, const char* description, const Value& fallback, double least,
                    double most, const char* unit) {
  Param param = declared(Kind::number, name, description).otherwise(fallback);
  param.least = least;
  param.most = most;
  param.unit = unit;
  return param;
}

Param Param::integer(const char* name, const char* description, const Value& fallback, double least,
                     double most, const char* unit) {
  Param param = number(name, description, fallback, least, most, unit);
  param.kind = Kind::integer;
  return param;
}

Param Param::flag(const char* name, const char* description, bool fallback) {
  return declared(Kind::flag, name, description).otherwise(fallback);
}

Param Param::text(const char* name, const char* description, int longest) {
  Param param = declared(Kind::text, name, description);
  param.most = longest;
  return param;
}

Param Param::choice(const char* name, const char* description, const Value& fallback,
                    std::vector<Option> options) {
  Param param = declared(Kind::choice, name, description).otherwise(fallback);
  param.options = std::move(options);
  return param;
}

Param Param::cell(const char* name, const char* description) {
  return declared(Kind::cell, name, description);
}
Param Param::point(const char* name, const char* description) {
  return declared(Kind::point, name, description);
}
Param Param::agent(const char* name, const char* description) {
  return declared(Kind::agent, name, description);
}

Param Param::record(const char* name, const char* description, Params fields) {
  Param param = declared(Kind::record, name, description);
  param.parts = std::move(fields);
  return param;
}

Param Param::list(const char* name, const char* description, Param item, int longest) {
  Param param = declared(Kind::list, name, description);
  param.parts.push_back(std::move(item).required());
  param.most = longest;
  return param;
}

Param Param::custom(const char* name, const char* description, Check check) {
  return declared(Kind::custom, name, description).checkedBy(std::move(check));
}

Param&& Param::required() && {
  isRequired = true;
  return std::move(*this);
}

Param&& Param::advanced() && {
  isAdvanced = true;
  return std::move(*this);
}

Param&& Param::otherwise(const Value& value) && {
  fallback = value;
  return std::move(*this);
}

Param&& Param::checkedBy(Check extra) && {
  check = std::move(extra);
  return std::move(*this);
}

Value describe(const Params& params) {
  Value entries = Value::list();
  for (const Param& param : params) entries.push(describeOne(param));
  return entries;
}

}  // namespace headoff
