#include "space/moving_shape.hpp"

#include <algorithm>
#include <utility>

#include "space/shapes.hpp"

namespace headoff {

MovingShape::MovingShape(ShapeDefinition definition) : shape_(std::move(definition)), circuit_{shape_.at} {
  circuit_.insert(circuit_.end(), shape_.through.begin(), shape_.through.end());
  circuit_.push_back(shape_.at);
  for (std::size_t leg = 1; leg < circuit_.size(); ++leg) lap_ += distance(circuit_[leg - 1], circuit_[leg]);
}

double MovingShape::cellsOfBoundingBox() const {
  Vec low{-shape_.radius, -shape_.radius};
  Vec high{shape_.radius, shape_.radius};
  for (const Vec corner : cornersAt(0)) {
    const Vec offset = corner - centreAt(0);
    const double swept = shape_.spin == 0 ? 0 : length(offset);
    low = {std::min({low.x, offset.x, -swept}), std::min({low.y, offset.y, -swept})};
    high = {std::max({high.x, offset.x, swept}), std::max({high.y, offset.y, swept})};
  }
  return std::ceil(high.x - low.x) * std::ceil(high.y - low.y);
}

Vec MovingShape::centreAt(double clock) const {
  const double travelled = clock * shape_.speed;
  double along = lap_ > 0 ? travelled - lap_ * std::floor(travelled / lap_) : 0;
  for (std::size_t leg = 1; leg < circuit_.size(); ++leg) {
    const Vec span = circuit_[leg] - circuit_[leg - 1];
    if (along < length(span)) return circuit_[leg - 1] + unit(span) * along;
    along -= length(span);
  }
  return circuit_.front();
}

std::vector<Vec> MovingShape::cornersAt(double clock) const {
  const Vec centre = centreAt(clock);
  const Vec turn = direction(angleAt(clock));
  std::vector<Vec> corners = shape_.corners;
  for (Vec& corner : corners) corner = centre + rotated(corner, turn);
  return corners;
}

std::vector<Cell> MovingShape::cellsAt(double clock) const {
  return shape_.corners.empty() ? cellsUnderCircle(centreAt(clock), shape_.radius)
                                : cellsUnderPolygon(cornersAt(clock));
}

}  // namespace headoff
