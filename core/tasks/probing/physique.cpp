#include "tasks/probing/physique.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

Value checkedBody(const Value& body, const std::string& field, const Context& /*context*/) {
  const double height = body["height"].number();
  const double crouched = body["crouched"].number();
  if (crouched > height) {
    refuse(fieldOf(field, "crouched"), say("must be at most the height, {}, not {}.", height, crouched));
  }
  return body;
}

}  // namespace

Param bodyParam() {
  constexpr Physique standard;
  return Param::record(
             "body", "The box that it takes up while it probes.",
             {Param::number("width", "Its width; half of that when it squeezes.", standard.width, 0.2,
                            widestBody, "cells"),
              Param::number("height", "Its height, standing.", standard.height, 0.4, 4),
              Param::number("crouched", "Its height, crouching or crawling.", standard.crouched, 0.4, 4),
              Param::number("jump", "How high it jumps, given the ability.", standard.jump, 0.4, 4)})
      .checkedBy(checkedBody)
      .advanced();
}

Physique physiqueOf(const Agent& agent) {
  const Value& body = agent.settings.valid()["body"];
  if (body.isNull()) return {};
  return {body["width"].number(), body["height"].number(), body["crouched"].number(), body["jump"].number()};
}

}  // namespace headoff
