#include "game/checks.hpp"

#include "base/error.hpp"

namespace headoff::game {

void checkPositive(double number, const char* field) {
  if (number >= 1 / largestNumber && number <= largestNumber) return;
  refuse(field, "must be a number from 1e-9 to 1e9.");
}

void checkNotNegative(double number, const char* field) {
  if (number >= 0 && number <= largestNumber) return;
  refuse(field, "must be a number from 0 to 1e9.");
}

void checkBound(double number, const char* field) {
  if (number >= 0) return;
  refuse(field, "must be a number from 0 up.");
}

void checkVector(Vec vector, const char* field) {
  if (std::abs(vector.x) <= largestNumber && std::abs(vector.y) <= largestNumber) return;
  refuse(field, "must be [x, y], in numbers within 1e9 of 0.");
}

void checkCell(const Grid& grid, Cell cell, const char* field) {
  if (!grid.contains(cell)) refuse(field, "must be on the map.");
}

void checkSearchOptions(const SearchOptions& options) {
  if (options.size < 1 || options.size > 256) refuse("options.size", "must be from 1 to 256.");
  if (options.clusterSize < 2 || options.clusterSize > 64)
    refuse("options.clusterSize", "must be from 2 to 64.");
  checkNotNegative(options.weight, "options.weight");
  checkNotNegative(options.caution, "options.caution");
  for (const double level : options.abilities.levels) {
    if (level != Abilities::absent) checkNotNegative(level, "options.abilities");
  }
}

void checkChase(const Chase& chase) {
  constexpr std::size_t mostRoutePoints = 100000;
  checkVector(chase.from, "from");
  checkPositive(chase.speed, "speed");
  checkNotNegative(chase.reach, "reach");
  checkVector(chase.target.at, "target.at");
  checkVector(chase.target.velocity, "target.velocity");
  if (chase.target.route.size() > mostRoutePoints) {
    refuseOverLimit("target.route", "is past the limit of 100,000 points.");
  }
  double last = -largestNumber;
  for (const RoutePoint& point : chase.target.route) {
    checkVector(point.at, "target.route");
    const bool isInOrder = point.time >= last && point.time <= largestNumber;
    if (!isInOrder) refuse("target.route", "must have times that never fall, within 1e9 of 0.");
    last = point.time;
  }
}

}  // namespace headoff::game
