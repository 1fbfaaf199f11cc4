#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

class Stage;
struct Agent;

// The ground that somebody needs until it can next change course. No obstacle may close on it.
struct KeptGround {
  Vec least;
  Vec most;

  // For one who sees the map as cells: all those that a square of that width touches between two centres.
  static KeptGround cellsUnder(Vec from, Vec to, double width);
  static KeptGround of(const Stage& stage, const Agent& agent);
  static KeptGround of(Cell cell) { return cellsUnder(cell.centre(), cell.centre(), 1); }

  // Merely touching is no overlap.
  bool overlaps(const KeptGround& other) const;
};

// Everybody whom a door, shape or box must wait for: agents, and the bodies of systems. It looks for them
// when first asked, and holds until anybody moves.
class Occupants {
 public:
  explicit Occupants(const Stage& stage) : stage_(&stage) {}

  bool anyIn(const KeptGround& area);
  bool anyIn(const std::vector<Cell>& cells);

 private:
  const std::vector<KeptGround>& all();

  const Stage* stage_;
  std::optional<std::vector<KeptGround>> all_;
};

}  // namespace headoff
