#include "motion/crowd/placement.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {
namespace {

Request<std::vector<Vec>> latticeOnFloor(Vec topLeft, Vec size, double spacing, double radius,
                                         const Walls& walls) {
  const int columns = std::max(1, static_cast<int>(size.x / spacing));
  const int rows = std::max(1, static_cast<int>(size.y / spacing));
  std::vector<Vec> points;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec point = topLeft + Vec{size.x * (column + 0.5) / columns, size.y * (row + 0.5) / rows};
      if (walls.fits(point, radius)) points.push_back(point);
    }
    co_await Spend{columns};
  }
  co_return points;
}

void keepAtRandom(std::vector<Vec>& points, int count, Random& random) {
  random.shuffle(points);
  if (std::ssize(points) > count) points.resize(count);
  // Neighbours in space stay near in memory, which keeps big crowds in the processor's cache.
  sortAll(points, [](Vec a, Vec b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
}

}  // namespace

Request<std::vector<Vec>> spreadOver(Placement placement, const Walls& walls, Random random) {
  const Cell corner = placement.corner;
  const Cell opposite = placement.opposite;
  const Vec topLeft{std::min(corner.x, opposite.x) - 0.5, std::min(corner.y, opposite.y) - 0.5};
  const Vec size{std::abs(corner.x - opposite.x) + 1.0, std::abs(corner.y - opposite.y) + 1.0};
  const double evenSpacing = std::sqrt(size.x * size.y / placement.count);
  const double shoulderToShoulder = 2.1 * placement.radius;
  // The second bound keeps a huge rectangle that is nearly all wall from taking long.
  const double tightest = std::max(shoulderToShoulder, evenSpacing / 16);
  double spacing = std::max(evenSpacing, tightest);
  std::vector<Vec> points;
  for (;; spacing = std::max(0.9 * spacing, tightest)) {
    points = co_await latticeOnFloor(topLeft, size, spacing, placement.radius, walls);
    if (std::ssize(points) >= placement.count || spacing <= tightest) break;
  }
  keepAtRandom(points, placement.count, random);

  const double leeway = std::min(spacing - shoulderToShoulder, 1.0);
  for (Vec& point : points) {
    const double dx = random.fraction() - 0.5;
    const double dy = random.fraction() - 0.5;
    point = walls.slide(point, Vec{dx, dy} * (0.7 * leeway), placement.radius);
  }
  co_return points;
}

}  // namespace headoff
