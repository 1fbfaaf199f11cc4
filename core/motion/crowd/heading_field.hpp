#pragma once

#include <cstdint>
#include <vector>

#include "search/flow_field.hpp"

namespace headoff {

// A flow field with a heading for each cell that is smoother than its eight directions, so that a crowd
// spreads over the width of a street instead of filing along one line. Every call must be given the map and
// the unit that it was made for.
class HeadingField {
 public:
  // Starts the field; advance() spreads it, and is true once it is complete.
  HeadingField(const Mobility& mobility, Cell goal);
  bool advance(const Mobility& mobility, std::int64_t& budget) { return flow_.advance(mobility, budget); }

  const FlowField& flow() const { return flow_; }
  Cell goal() const { return goal_; }
  // A unit vector, or zero where no walk leads to the goal.
  Vec heading(const Mobility& mobility, Cell cell) const;

 private:
  // In fixed point: GCC 12's vectoriser skips the rounding of a double that is stored as a float and read
  // back.
  struct Heading {
    static constexpr double one = 1 << 30;
    std::int32_t x = 0;
    std::int32_t y = 0;
  };

  Vec downhillFrom(const Mobility& mobility, Cell cell) const;

  FlowField flow_;
  Cell goal_;
  mutable std::vector<Heading> headings_;  // worked out when first needed
};

}  // namespace headoff
