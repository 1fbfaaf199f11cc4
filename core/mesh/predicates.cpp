#include "mesh/predicates.hpp"

#include <array>
#include <utility>

#include "base/sort.hpp"

namespace headoff::navmesh {
namespace {

// A rounded result, and what rounding lost.
using TwoParts = std::array<double, 2>;

TwoParts exactSum(double a, double b) {
  const double sum = a + b;
  const double partOfB = sum - a;
  return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

TwoParts halvesOf(double number) {
  const double spread = number * (0x1p27 + 1);
  const double high = spread - (spread - number);
  return {high, number - high};
}

TwoParts exactProduct(double a, double b) {
  const auto [aHigh, aLow] = halvesOf(a);
  const auto [bHigh, bLow] = halvesOf(b);
  const double product = a * b;
  return {product, aLow * bLow - (product - aHigh * bHigh - aLow * bHigh - aHigh * bLow)};
}

// A sum without rounding, as terms of growing size that share no bits.
class LosslessSum {
 public:
  void addProduct(const TwoParts& first, const TwoParts& second) {
    for (const double a : first) {
      for (const double b : second) {
        if (a == 0 || b == 0) continue;
        for (const double part : exactProduct(a, b)) add(part);
      }
    }
  }
  double largestTerm() const { return count_ > 0 ? terms_[count_ - 1] : 0; }

 private:
  void add(double carried) {
    int kept = 0;
    for (int index = 0; index < count_; ++index) {
      const auto [sum, lost] = exactSum(carried, terms_[index]);
      if (lost != 0) terms_[kept++] = lost;
      carried = sum;
    }
    if (carried != 0) terms_[kept++] = carried;
    count_ = kept;
  }

  std::array<double, 16> terms_;
  int count_ = 0;
};

constexpr std::uint32_t hilbertSide = 1 << 16;

std::uint64_t hilbertIndex(std::uint32_t x, std::uint32_t y) {
  std::uint64_t index = 0;
  for (std::uint32_t half = hilbertSide / 2; half > 0; half /= 2) {
    const std::uint32_t isRight = (x & half) != 0;
    const std::uint32_t isUpper = (y & half) != 0;
    index = index * 4 + ((3 * isRight) ^ isUpper);
    if (isUpper) continue;
    if (isRight) {
      x = ~x;
      y = ~y;
    }
    std::swap(x, y);
  }
  return index;
}

}  // namespace

double exactOrientation(Vec a, Vec b, Vec c) {
  if (b == c) return 0;
  LosslessSum area;
  area.addProduct(exactSum(b.x, -a.x), exactSum(c.y, -a.y));
  area.addProduct(exactSum(a.y, -b.y), exactSum(c.x, -a.x));
  return area.largestTerm();
}

Vec nearestOnSegment(Vec from, Vec to, Vec point) {
  const Vec along = to - from;
  const double progress = dot(point - from, along);
  if (progress <= 0) return from;
  if (progress >= dot(along, along)) return to;
  if (along.x == 0) return {from.x, point.y};
  if (along.y == 0) return {point.x, from.y};
  return from + along * (progress / dot(along, along));
}

void Bounds::add(const Bounds& other) {
  least = {std::min(least.x, other.least.x), std::min(least.y, other.least.y)};
  most = {std::max(most.x, other.most.x), std::max(most.y, other.most.y)};
}

double Bounds::distanceTo(const Bounds& other) const {
  return length({std::max({least.x - other.most.x, other.least.x - most.x, 0.0}),
                 std::max({least.y - other.most.y, other.least.y - most.y, 0.0})});
}

double Bounds::tolerance() const {
  const double farthest = std::max({-least.x, -least.y, most.x, most.y, 0.0});
  return 1e-11 * std::max(size(), 1e-6) + 1e-14 * farthest;
}

std::vector<int> hilbertOrder(const std::vector<Vec>& points) {
  Bounds bounds;
  for (const Vec point : points) bounds.add(point);
  const double scale = (hilbertSide - 1) / (bounds.size() + bounds.tolerance());
  std::vector<std::uint64_t> keys;
  for (const Vec point : points) {
    const Vec scaled = (point - bounds.least) * scale;
    const auto index =
        hilbertIndex(static_cast<std::uint32_t>(scaled.x), static_cast<std::uint32_t>(scaled.y));
    keys.push_back(index << 32 | keys.size());
  }
  sortAll(keys);
  std::vector<int> order;
  for (const std::uint64_t key : keys) order.push_back(static_cast<int>(key & UINT32_MAX));
  return order;
}

}  // namespace headoff::navmesh
