#include "motion/probing/cover.hpp"

#include <algorithm>

#include "motion/probing/frame.hpp"

namespace headoff {
namespace {

double standingLevel(const Caster& caster, Vec at) {
  const double floor = caster.floorAt(at);
  return floor > -ceiling ? floor : 0;
}

}  // namespace

std::optional<double> lowCoverBetween(const Caster& caster, Vec at, Vec threat, const BodySize& body) {
  const double reach = std::min(coverReach, distance(at, threat));
  const auto cast = [&](double height) {
    return caster.castRay(at, standingLevel(caster, at) + height, unit(threat - at), reach);
  };
  if (reach == 0 || !cast(ankleHeight) || cast(body.height)) return std::nullopt;
  // A body standing on a low wall is not behind it.
  const std::optional<Hit> hit = cast(body.crouched);
  return hit && hit->distance > 0 ? std::optional(hit->distance) : std::nullopt;
}

bool inPlainView(const Caster& caster, Vec from, Vec to, const BodySize& body) {
  if (from == to) return true;
  const double eyeHeight = standingLevel(caster, from) + body.height;
  return !caster.castRay(from, eyeHeight, unit(to - from), distance(from, to));
}

}  // namespace headoff
