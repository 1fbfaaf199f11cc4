#include "tasks/probing/agent_body.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tasks/probing/scene_caster.hpp"

namespace headoff {
namespace {

struct BodySettings {
  explicit BodySettings(const Value& agent) {
    const Value& body = agent["body"];
    if (body.isNull()) return;
    size = {body["width"].number(), body["height"].number(), body["crouched"].number(),
            body["jump"].number()};
  }

  BodySize size;
};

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
  constexpr BodySize standard;
  return Param::record(
             "body", "The box that it takes up while it probes. Others' probes meet its height.",
             {Param::number("width", "Its width; half of that when it squeezes.", standard.width, 0.2,
                            widestBody, "cells"),
              Param::number("height", "Its height, standing.", standard.height, 0.4, 4),
              Param::number("crouched", "Its height, crouching or crawling.", standard.crouched, 0.4, 4),
              Param::number("jump", "How high it jumps, given the ability.", standard.jump, 0.4, 4)})
      .checkedBy(checkedBody)
      .advanced();
}

double heightOf(const Agent& agent) {
  const BodySize& size = agent.settings.as<BodySettings>().size;
  return agent.pose.lift + (agent.pose.crouched ? size.crouched : size.height);
}

Body bodyOf(const Stage& stage, const Agent& agent) {
  const SceneCaster scenery(stage);
  Body body{.size = agent.settings.as<BodySettings>().size,
            .abilities = agent.abilities,
            .at = stage.positionOf(agent)};
  const double floor = scenery.floorAt(body.at);
  body.feet = floor > -ceiling ? floor : 0;
  if (const Pose& pose = agent.pose; pose.isBox) {
    const double hover = body.can(Mode::fly) ? hoverLift : 0;
    body.feet += std::max(0.0, pose.lift - hover);
    body.crouched = pose.crouched && body.can(Mode::crawl);
    body.squeezed = pose.width < body.size.width && body.can(Mode::squeeze);
  }
  const double ground = scenery.groundUnder(body);
  if (ground > -ceiling) body.feet = ground;
  body.footing = body.feet;
  return body;
}

void showBody(const Body& body, const Caster& caster, Pose& pose) {
  const bool flies = body.can(Mode::fly);
  double floor = caster.floorAt(body.at);
  const bool isOverPit = floor <= -ceiling;
  if (isOverPit) floor = flies ? body.feet : 0;
  pose.isBox = true;
  pose.width = body.width();
  pose.crouched = body.crouched;
  pose.lift = std::max(0.0, body.feet - floor);
  if (flies) pose.lift += hoverLift;
}

}  // namespace headoff
