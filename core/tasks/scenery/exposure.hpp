#pragma once

#include <string>
#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// A task's `hideFrom` and `sightRange`.
Params exposureParams();

// The cells that a task's enemies can see, which its searches then count as dangerous.
class Exposure {
 public:
  explicit Exposure(const Value& validatedTask);

  // Call it in every thought. It looks again only when the map has changed or an enemy is in another cell.
  Request<> update(const Stage& stage);
  // Row by row.
  const std::vector<Cell>& cells() const { return seen_; }
  // When to look again; infinity when no enemy can move by itself.
  double nextLook(const Stage& stage) const;
  void draw(Overlay& overlay) const;

 private:
  std::vector<std::string> enemies_;
  double range_;
  std::vector<Cell> eyes_;
  std::uint64_t stamp_ = 0;
  std::vector<Cell> seen_;
  Numbers drawn_;
};

}  // namespace headoff
