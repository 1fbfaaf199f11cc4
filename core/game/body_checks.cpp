#include "game/body_checks.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"

namespace headoff::game {
namespace {

bool isInRange(Vec vector, double scale) {
  return std::abs(vector.x) <= largestNumber * scale / 10 && std::abs(vector.y) <= largestNumber * scale / 10;
}

void checkCount(std::size_t given, std::size_t count, const char* field) {
  if (given == count) return;
  refuse(field,
         "is for " + std::to_string(given) + " bodies, but positions has " + std::to_string(count) + ".");
}

}  // namespace

void checkScaled(Vec vector, double scale, const char* field) {
  if (!isInRange(vector, scale))
    refuse(field, "must be two finite numbers, within 1e8 cells or bodies of 0.");
}

void checkVectors(std::span<const Vec> vectors, std::size_t count, double scale, const char* field) {
  checkCount(vectors.size(), count, field);
  for (std::size_t body = 0; body < count; ++body) {
    if (isInRange(vectors[body], scale)) continue;
    refuse(field, "must hold finite numbers, within 1e8 cells or bodies of 0. Those of body " +
                      std::to_string(body) + " are not.");
  }
}

void checkPlacement(const GridPlacement& placement) {
  checkPositive(placement.cellSize, "cellSize");
  checkScaled(placement.origin, placement.cellSize, "origin");
}

void checkBodies(const Bodies& bodies) {
  for (const double radius : bodies.radius) checkPositive(radius, "radius");
  for (const double speed : bodies.maxSpeed) checkNotNegative(speed, "maxSpeed");
}

void checkFrame(const Bodies& bodies, double scale, std::span<const Vec> positions,
                std::span<const Vec> velocities, std::span<const Vec> out) {
  const std::size_t count = positions.size();
  if (count > Bodies::most) refuseOverLimit("positions", "is past the limit of 1,000,000 bodies.");
  if (bodies.radius.size() != 1) checkCount(bodies.radius.size(), count, "radius");
  if (bodies.maxSpeed.size() != 1) checkCount(bodies.maxSpeed.size(), count, "maxSpeed");
  checkVectors(positions, count, scale, "positions");
  checkVectors(velocities, count, scale, "velocities");
  checkCount(out.size(), count, "out");
}

double frameLength(double seconds) {
  constexpr double shortest = 1e-4;
  checkNotNegative(seconds, "dt");
  return std::max(seconds, shortest);
}

}  // namespace headoff::game
