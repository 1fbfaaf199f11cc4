#include "motion/crowd/heading_field.hpp"

#include <algorithm>

namespace headoff {

HeadingField::HeadingField(const Mobility& mobility, Cell goal)
    : flow_(mobility, {goal}), goal_(goal), headings_(mobility.grid().symbols().size()) {}

Vec HeadingField::downhillFrom(const Mobility& mobility, Cell cell) const {
  Vec downhill;
  mobility.forEachStep(cell, [&](Cell next, double cost) {
    const double slope = std::max(0.0, flow_.distance(cell) - flow_.distance(next)) / cost;
    downhill = downhill + unit((next - cell).centre()) * slope;
  });
  return unit(downhill);
}

Vec HeadingField::heading(const Mobility& mobility, Cell cell) const {
  if (flow_.distance(cell) == infinity) return {};
  Heading& known = headings_[mobility.grid().indexOf(cell)];
  if (known.x == 0 && known.y == 0) {
    // Where two ways are equally good, the slope alone points at the wall between them.
    const Vec firstStep = unit(flow_.direction(cell).centre());
    const Vec blend = unit(downhillFrom(mobility, cell) * 0.95 + firstStep);
    known = {static_cast<std::int32_t>(blend.x * Heading::one),
             static_cast<std::int32_t>(blend.y * Heading::one)};
  }
  return {known.x / Heading::one, known.y / Heading::one};
}

}  // namespace headoff
