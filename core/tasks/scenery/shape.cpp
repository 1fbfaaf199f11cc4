#include "tasks/scenery/shape.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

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

Value checkShapesArea(const Value& shapes, const std::string& field, const Context& /*context*/) {
  double cells = 0;
  for (const Value& shape : shapes.items()) cells += MovingShape(readShape(shape)).cellsOfBoundingBox();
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

ShapeDefinition readShape(const Value& validated) {
  ShapeDefinition shape{.at = validated["at"].point(),
                        .radius = validated["radius"].number(),
                        .angle = validated["angle"].number(),
                        .spin = validated["spin"].number(),
                        .speed = validated["speed"].number()};
  for (const Value& corner : validated["points"].items()) shape.corners.push_back(corner.point());
  for (const Value& point : validated["through"].items()) shape.through.push_back(point.point());
  if (validated.has("width")) {
    const Vec half{validated["width"].number() / 2, validated["height"].number() / 2};
    shape.corners = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
  }
  return shape;
}

}  // namespace headoff
