#include "tasks/steering/currents.hpp"

#include <algorithm>

namespace headoff {

Currents::Currents(const Mobility& mobility, Cell goal)
    : field_(flowFieldTo(mobility, goal)), goal_(goal), headings_(mobility.grid().symbols().size()) {}

Vec Currents::heading(const Mobility& mobility, Cell cell) const {
  if (field_.distance(cell) == infinity) return {};
  Heading& known = headings_[mobility.grid().indexOf(cell)];
  if (known.x == 0 && known.y == 0) {
    Vec downhill;
    mobility.forEachStep(cell, [&](Cell next, double cost) {
      const double slope = std::max(0.0, field_.distance(cell) - field_.distance(next)) / cost;
      downhill = downhill + unit((next - cell).centre()) * slope;
    });
    // Where two ways are equally good, the slope alone points at the wall between them.
    const Vec blend = unit(unit(downhill) * 0.95 + unit(field_.direction(cell).centre()));
    known = {static_cast<std::int32_t>(blend.x * Heading::one),
             static_cast<std::int32_t>(blend.y * Heading::one)};
  }
  return {known.x / Heading::one, known.y / Heading::one};
}

}  // namespace headoff
