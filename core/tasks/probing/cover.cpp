#include "tasks/probing/cover.hpp"

#include <algorithm>

#include "tasks/probing/frame.hpp"

namespace headoff {
namespace {

double eyeLevelBase(const Surroundings& around, Vec at) {
  const double floor = around.floorAt(at);
  return floor > -ceiling ? floor : 0;
}

}  // namespace

std::optional<double> lowCoverBetween(const Stage& stage, Vec at, Vec threat, const Physique& body) {
  const Surroundings around(stage);
  const double reach = std::min(coverReach, distance(at, threat));
  const auto cast = [&](double height) {
    return around.castRay(at, eyeLevelBase(around, at) + height, unit(threat - at), reach);
  };
  if (reach == 0 || !cast(ankleHeight) || cast(body.height)) return std::nullopt;
  // A body standing on a low wall is not behind it.
  const std::optional<Hit> hit = cast(body.crouched);
  return hit && hit->distance > 0 ? std::optional(hit->distance) : std::nullopt;
}

bool inPlainView(const Stage& stage, Vec from, Vec to, const Physique& body) {
  const Surroundings around(stage);
  return from == to ||
         !around.castRay(from, eyeLevelBase(around, from) + body.height, unit(to - from), distance(from, to));
}

}  // namespace headoff
