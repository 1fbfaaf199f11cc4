#pragma once

#include <cstdint>
#include <vector>

#include "motion/steering/clearance.hpp"
#include "search/flow_field.hpp"

namespace headoff {

// A flow field for discs, with a heading for each cell that is smoother than its eight directions, so that a
// crowd spreads over the width of a street instead of filing along one line. It keeps the map that it was
// made on.
class HeadingField {
 public:
  // Where to go from one point.
  struct Course {
    Vec heading;                  // a unit vector
    double remaining = infinity;  // the cost of the way to the goal
    double cellsCost = infinity;  // the same from the centre of its cell
  };

  // Starts the field; advance() spreads it, and is true once it is complete.
  HeadingField(const Grid& grid, Cell goal, double radius);
  bool advance(std::int64_t& budget) { return flow_.advance(mobility(), budget); }
  static std::size_t bytesFor(const Grid& grid);

  const Grid& grid() const { return grid_; }
  const FlowField& flow() const { return flow_; }
  Cell goal() const { return goal_; }
  Course courseAt(Vec at) const;

 private:
  // In fixed point: GCC 12's vectoriser skips the rounding of a double that is stored as a float and read
  // back.
  struct Heading {
    static constexpr double one = 1 << 14;
    std::int16_t x = 0;
    std::int16_t y = 0;
    bool meetsCorner = false;  // its first step leads past the end of a wall
  };

  Mobility mobility() const { return Mobility(grid_, {}, clearance_.size()); }
  std::vector<Cell> goalCorners() const;
  Vec downhillFrom(Cell cell) const;
  const Heading& headingOf(Cell cell) const;
  Course courseFromOutside(Vec at) const;

  Grid grid_;
  Cell goal_;
  Clearance clearance_;
  FlowField flow_;
  mutable std::vector<Heading> headings_;  // worked out when first needed
};

}  // namespace headoff
