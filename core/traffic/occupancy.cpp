#include "traffic/occupancy.hpp"

#include <algorithm>

namespace headoff {

CellBox boxOf(Vec from, Vec to, int size) {
  constexpr double slack = 1e-6;
  const auto low = [](double a, double b) { return static_cast<int>(std::floor(std::min(a, b) + slack)); };
  const auto high = [size](double a, double b) {
    return static_cast<int>(std::ceil(std::max(a, b) - slack)) + size - 1;
  };
  return {{low(from.x, to.x), low(from.y, to.y)}, {high(from.x, to.x), high(from.y, to.y)}};
}

std::vector<Occupancy> occupanciesOf(const Route& route, int size, double from, double to) {
  const std::vector<Waypoint> points = route.between(from, to);
  std::vector<Occupancy> occupancies;
  for (std::size_t i = 1; i < points.size(); ++i) {
    occupancies.push_back({boxOf(points[i - 1].at, points[i].at, size), points[i - 1].time, points[i].time});
  }
  if (route.ending() == Ending::park && route.endTime() < to) {
    const Vec end = route.waypoints().back().at;
    occupancies.push_back({boxOf(end, end, size), route.endTime(), infinity});
  }
  return occupancies;
}

}  // namespace headoff
