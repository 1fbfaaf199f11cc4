#include "motion/crowd/heading_field.hpp"

#include <algorithm>

namespace headoff {

HeadingField::HeadingField(const Grid& grid, Cell goal, double radius)
    : grid_(gridForDiscs(grid)),
      goal_(goal),
      clearance_(radius),
      flow_(mobility(), goalCorners()),
      headings_(grid.symbols().size()) {}

std::size_t HeadingField::bytesFor(const Grid& grid) {
  constexpr std::size_t distanceMoveAndSymbol = sizeof(double) + 2;
  return grid.symbols().size() * (distanceMoveAndSymbol + sizeof(Heading));
}

// Every square that covers the goal.
std::vector<Cell> HeadingField::goalCorners() const {
  std::vector<Cell> corners;
  for (int y = 0; y < clearance_.size(); ++y) {
    for (int x = 0; x < clearance_.size(); ++x) corners.push_back(goal_ - Cell{x, y});
  }
  return corners;
}

Vec HeadingField::downhillFrom(Cell cell) const {
  Vec downhill;
  mobility().forEachStep(cell, [&](Cell next, double cost) {
    const double slope = std::max(0.0, flow_.distance(cell) - flow_.distance(next)) / cost;
    downhill = downhill + unit((next - cell).centre()) * slope;
  });
  return unit(downhill);
}

const HeadingField::Heading& HeadingField::headingOf(Cell cell) const {
  Heading& known = headings_[grid_.indexOf(cell)];
  if (known.x != 0 || known.y != 0) return known;
  // Where two ways are equally good, the slope alone points at the wall between them.
  const Cell step = flow_.direction(cell);
  const Vec blend = unit(downhillFrom(cell) * 0.95 + unit(step.centre()));
  const Mobility walker = mobility();
  const auto endsWall = [&](Cell side) {
    return walker.canStep(cell, cell + side) && !walker.canStep(cell + side, cell + side + step);
  };
  const bool isStraight = (step.x == 0) != (step.y == 0);
  known = {static_cast<std::int16_t>(blend.x * Heading::one),
           static_cast<std::int16_t>(blend.y * Heading::one),
           isStraight && (endsWall({step.y, step.x}) || endsWall({-step.y, -step.x}))};
  return known;
}

// A disc may be where its square does not fit, or where an obstacle was when the field was made.
HeadingField::Course HeadingField::courseFromOutside(Vec at) const {
  const Cell cell = clearance_.cornerAt(at);
  Course best;
  if (mobility().canStand(cell)) return best;
  for (int move = 0; move < (clearance_.size() > 1 ? 8 : 4); ++move) {
    const Cell next = cell + moveOffsets[move];
    const Vec way = clearance_.centreOf(next) - at;
    const double remaining = flow_.distance(next) + length(way);
    if (remaining < best.remaining) best = {unit(way), remaining, remaining};
  }
  return best;
}

HeadingField::Course HeadingField::courseAt(Vec at) const {
  const Cell cell = clearance_.cornerAt(at);
  const double cost = flow_.distance(cell);
  if (cost == infinity) return courseFromOutside(at);
  const Heading& known = headingOf(cell);
  const Vec heading{known.x / Heading::one, known.y / Heading::one};
  const double remaining = std::max(0.0, cost - dot(heading, at - clearance_.centreOf(cell)));
  if (!known.meetsCorner) return {heading, remaining, cost};
  // A disc that is off the middle of its cell would run into the corner.
  const Vec way = clearance_.centreOf(cell + flow_.direction(cell)) - at;
  return {unit(way), std::max(0.0, cost - 1 + length(way)), cost};
}

}  // namespace headoff
