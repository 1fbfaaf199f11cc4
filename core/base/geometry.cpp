#include "base/geometry.hpp"

namespace headoff {

Vec direction(double degrees) {
  const double quarters = std::floor(degrees / 90 + 0.5);
  const double radians = (degrees - quarters * 90) * (pi / 180);
  // Within 45 degrees of an axis, these Taylor series reach double precision in nine terms.
  double cosine = 1;
  double sineOverAngle = 1;
  for (int n = 16; n > 0; n -= 2) {
    cosine = 1 - cosine * radians * radians / (n * (n - 1));
    sineOverAngle = 1 - sineOverAngle * radians * radians / (n * (n + 1));
  }
  Vec result{cosine, sineOverAngle * radians};
  const int turns = static_cast<int>(quarters - 4 * std::floor(quarters / 4));
  for (int i = 0; i < turns; ++i) result = {-result.y, result.x};
  return result;
}

}  // namespace headoff
