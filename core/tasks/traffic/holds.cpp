#include "tasks/traffic/holds.hpp"

#include <algorithm>

namespace headoff {
namespace {

bool hunts(const Agent& hunter, const Agent& quarry) {
  return hunter.next.target == quarry.index || (hunter.outcome == Outcome::caught && quarry.wasCaught) ||
         hunter.settings.valid()["task"]["target"].text() == quarry.id;
}

}  // namespace

CellBox boxOf(Vec from, Vec to, int size) {
  constexpr double slack = 1e-6;
  const auto low = [](double a, double b) { return static_cast<int>(std::floor(std::min(a, b) + slack)); };
  const auto high = [size](double a, double b) {
    return static_cast<int>(std::ceil(std::max(a, b) - slack)) + size - 1;
  };
  return {{low(from.x, to.x), low(from.y, to.y)}, {high(from.x, to.x), high(from.y, to.y)}};
}

std::vector<Claim> claimsOf(const Route& route, int size, double from, double to) {
  const std::vector<Waypoint> points = route.between(from, to);
  std::vector<Claim> claims;
  for (std::size_t i = 1; i < points.size(); ++i) {
    claims.push_back({boxOf(points[i - 1].at, points[i].at, size), points[i - 1].time, points[i].time});
  }
  if (route.ending() == Ending::park && route.endTime() < to) {
    const Vec end = route.waypoints().back().at;
    claims.push_back({boxOf(end, end, size), route.endTime(), infinity});
  }
  return claims;
}

bool isFreeBody(const Agent& agent) {
  return agent.pose.isBox || agent.settings.valid()["task"].has("steering");
}

int sizeOf(const Agent& agent) {
  return std::max({1, static_cast<int>(agent.pose.width), agent.settings.valid()["task"]["size"].integer()});
}

bool areHunterAndQuarry(const Agent& a, const Agent& b) { return hunts(a, b) || hunts(b, a); }

}  // namespace headoff
