#pragma once

#include <cstdint>
#include <vector>

#include "search/flow_field.hpp"

namespace headoff {

// A flow field with a heading for each cell that is smoother than its eight directions, so that a crowd
// spreads over the width of a street instead of filing along one line.
class Currents {
 public:
  Currents(const Mobility& mobility, Cell goal);

  const FlowField& field() const { return field_; }
  Cell goal() const { return goal_; }
  // A unit vector, or zero where no walk leads to the goal. The map must be the one that it was made for.
  Vec heading(const Mobility& mobility, Cell cell) const;

 private:
  // In fixed point: GCC 12's vectoriser skips the rounding of a double that is stored as a float and read
  // back.
  struct Heading {
    static constexpr double one = 1 << 30;
    std::int32_t x = 0;
    std::int32_t y = 0;
  };

  FlowField field_;
  Cell goal_;
  mutable std::vector<Heading> headings_;  // worked out when first needed
};

}  // namespace headoff
