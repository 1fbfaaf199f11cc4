#include "tasks/probing/box.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "motion/probing/body.hpp"

namespace headoff {
namespace {

constexpr double thinnestBox = 0.1;
constexpr double longestBox = 64;
constexpr int mostBoxes = 500;

Value checkedBoxSize(const Value& size, const std::string& field, const Context& /*context*/) {
  if (size.items().size() != 2) refuse(field, "must be [width, height], in cells.");
  return size;
}

Value checkedBox(const Value& box, const std::string& field, const Context& /*context*/) {
  const double bottom = box["bottom"].number();
  const double top = box["top"].number();
  if (top <= bottom) refuse(fieldOf(field, "top"), say("must be above the bottom, {}, not {}.", bottom, top));
  const Vec size = box["size"].point();
  const double gap = box["gap"].number();
  if (gap >= size.x || gap >= size.y) {
    refuse(fieldOf(field, "gap"),
           say("must be narrower than the box, {} by {}, not {}.", size.x, size.y, gap));
  }
  return box;
}

}  // namespace

double Box::lapLength() const {
  double lap = 0;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Vec next = stops[(i + 1) % stops.size()];
    lap += distance(stops[i], next);
  }
  return lap;
}

Footprint Box::areaAfter(double travelled) const {
  Vec at = stops.front();
  const double lap = lapLength();
  double left = lap > 0 ? travelled - std::floor(travelled / lap) * lap : 0;
  for (std::size_t i = 1; i <= stops.size() && left > 0; ++i) {
    const Vec next = stops[i % stops.size()];
    const double leg = distance(at, next);
    at = left < leg ? at + (next - at) * (left / leg) : next;
    left -= leg;
  }
  const Vec corner = at - Vec{0.5, 0.5};
  return {corner, corner + size};
}

char Box::plannerTile() const {
  constexpr BodySize standard;
  if (isPit) return 'o';
  if (top <= Mobility::stepUpHeight || bottom >= standard.height) return 0;
  if (top <= standard.jump) return '_';
  if (bottom >= standard.crouched) return '=';
  return gap > 0 ? ':' : '#';
}

Param boxesParam() {
  const Params fields{
      Param::point("at", "Its top-left cell.").required(),
      Param::list("size", "Its width and height on the map.",
                  Param::number("side", "", {}, thinnestBox, longestBox, "cells"), 2)
          .otherwise(Cell{1, 1})
          .checkedBy(checkedBoxSize),
      Param::number("bottom", "The height of its underside. A beam's is 0.95.", 0, 0, ceiling),
      Param::number("top", "The height of its top. A low wall's is 0.95.", 2, 0, ceiling),
      Param::number("gap", "The width of a slit through its middle.", 0, 0, 1).advanced(),
      Param::flag("pit", "It is a hole in the ground instead.", false).advanced(),
      Param::list("through", "It slides through these points and back to its start, over and over.",
                  Param::point("point", ""), 100),
      Param::number("speed", "How fast it slides.", 1, 0, 30, "cells/s")};
  return Param::list("boxes", "Obstacles with a bottom and a top, standing or sliding.",
                     Param::record("box", "", fields).checkedBy(checkedBox), mostBoxes);
}

Box readBox(const Value& validated) {
  Box box{.stops = {validated["at"].point()},
          .size = validated["size"].point(),
          .bottom = validated["bottom"].number(),
          .top = validated["top"].number(),
          .gap = validated["gap"].number(),
          .isPit = validated["pit"].flag(),
          .speed = validated["speed"].number()};
  for (const Value& stop : validated["through"].items()) box.stops.push_back(stop.point());
  return box;
}

}  // namespace headoff
