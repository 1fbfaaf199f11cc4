#include "tasks/scenery/shape.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "space/shapes.hpp"

namespace headoff {
namespace {

constexpr double longestShapeSide = 512;
// Each covered cell is copied into every checkpoint, and a moving shape is rasterised in every tick.
constexpr double mostShapeCells = 1 << 18;

Value checkCorner(const Value& corner, const std::string& field, const Context& /*context*/) {
  const auto fits = [](const Value& number) {
    return number.isNumber() && std::abs(number.number()) <= longestShapeSide;
  };
  if (corner.items().size() != 2 || !std::all_of(corner.items().begin(), corner.items().end(), fits)) {
    refuse(field, say("must be [x, y] from the shape's `at`, each within {} cells.", longestShapeSide));
  }
  return corner;
}

Value checkCorners(const Value& corners, const std::string& field, const Context& /*context*/) {
  if (corners.items().size() < 3)
    refuse(field, say("needs at least 3 corners, not {}.", corners.items().size()));
  return corners;
}

// The cells of the box round the shape, at any angle that it takes.
double boxCells(const Value& validated) {
  const ShapeModel shape(validated);
  Vec low{-shape.radius(), -shape.radius()};
  Vec high{shape.radius(), shape.radius()};
  for (const Vec corner : shape.cornersAt(0)) {
    const Vec offset = corner - shape.centreAt(0);
    const Vec swept = validated["spin"].number() == 0 ? Vec{} : Vec{1, 1} * length(offset);
    low = {std::min({low.x, offset.x, -swept.x}), std::min({low.y, offset.y, -swept.y})};
    high = {std::max({high.x, offset.x, swept.x}), std::max({high.y, offset.y, swept.y})};
  }
  return std::ceil(high.x - low.x) * std::ceil(high.y - low.y);
}

Value checkShapesArea(const Value& shapes, const std::string& field, const Context& /*context*/) {
  double cells = 0;
  for (const Value& shape : shapes.items()) cells += boxCells(shape);
  if (cells > mostShapeCells) {
    refuseOverLimit(
        field, say("span {} cells in all; the limit is {}. Paint walls instead.", cells, mostShapeCells));
  }
  return shapes;
}

std::vector<Option> shapeTypes() {
  const auto size = [](const char* name, const char* description, double most) {
    return Param::number(name, description, {}, 0.01, most, "cells").required();
  };
  const Param angle = Param::number("angle", "How far it is turned, clockwise.", 0, -360, 360, "°");
  const Param spin = Param::number("spin", "How fast it turns, clockwise.", 0, -720, 720, "°/s");
  const Param corners =
      Param::list("points", "Its corners, measured from `at`.", Param::custom("corner", "", checkCorner), 256)
          .required()
          .checkedBy(checkCorners);
  return {{"circle", "A disc.", {size("radius", "From its centre to its edge.", longestShapeSide / 2)}},
          {"rectangle",
           "A box, or a thin wall.",
           {size("width", "Across, before turning.", longestShapeSide),
            size("height", "Down, before turning.", longestShapeSide), angle, spin}},
          {"polygon", "Any outline.", {corners, angle, spin}}};
}

}  // namespace

Param shapesParam() {
  Param shape =
      Param::record("shape", "",
                    {Param::choice("type", "Its outline.", {}, shapeTypes()).required(),
                     Param::point("at", "Its centre, about which it turns.").required(),
                     Param::list("through", "It moves through these points and back to `at`, for ever.",
                                 Param::point("point", ""), 256),
                     Param::number("speed", "How fast it moves through them.", 2, 0, 60, "cells/s")});
  return Param::list("shapes", "Obstacles that block every cell they overlap.", std::move(shape), 1000)
      .checkedBy(checkShapesArea);
}

ShapeModel::ShapeModel(const Value& validated)
    : radius_(validated["radius"].number()),
      angle_(validated["angle"].number()),
      spin_(validated["spin"].number()),
      speed_(validated["speed"].number()),
      circuit_{validated["at"].point()} {
  for (const Value& corner : validated["points"].items()) corners_.push_back(corner.point());
  if (validated.has("width")) {
    const Vec half{validated["width"].number() / 2, validated["height"].number() / 2};
    corners_ = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
  }
  for (const Value& point : validated["through"].items()) circuit_.push_back(point.point());
  circuit_.push_back(validated["at"].point());
  for (std::size_t leg = 1; leg < circuit_.size(); ++leg) lap_ += distance(circuit_[leg - 1], circuit_[leg]);
}

Vec ShapeModel::centreAt(double clock) const {
  double along = lap_ > 0 ? clock * speed_ - lap_ * std::floor(clock * speed_ / lap_) : 0;
  for (std::size_t leg = 1; leg < circuit_.size(); ++leg) {
    const Vec span = circuit_[leg] - circuit_[leg - 1];
    if (along < length(span)) return circuit_[leg - 1] + unit(span) * along;
    along -= length(span);
  }
  return circuit_.front();
}

std::vector<Vec> ShapeModel::cornersAt(double clock) const {
  const Vec centre = centreAt(clock);
  const Vec turn = direction(angleAt(clock));
  std::vector<Vec> corners = corners_;
  for (Vec& corner : corners) corner = centre + rotated(corner, turn);
  return corners;
}

std::vector<Cell> ShapeModel::cellsAt(double clock) const {
  return corners_.empty() ? cellsUnderCircle(centreAt(clock), radius_) : cellsUnderPolygon(cornersAt(clock));
}

}  // namespace headoff
