#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/bodies.hpp"
#include "space/grid.hpp"

namespace headoff::game {

// Lengths are in the placement's unit.
struct PackSettings {
  Bodies bodies;  // no wider than a cell
  GridPlacement placement;
  std::optional<double> reach;  // between centres, for a catch; a cell by default
  double leadSeconds = 3;       // the farthest that they look ahead; 0 is plain chasing
  int budget = 300;             // search nodes in a step, for all of them together
  Abilities abilities;
};

struct PackTarget {
  Vec at;
  Vec velocity;
};

enum class PursuerState {
  waiting,  // for its turn to plan
  onPath,   // to where it expects to meet the target
  direct,   // nothing is between it and that place
  noWay,    // it goes as near as it can
  caught    // the target is within its reach
};

struct PursuerPlan {
  PursuerState state = PursuerState::waiting;
  Vec aim;
  double lead = 0;        // how many seconds ahead of the target the aim was put
  std::vector<Vec> path;  // from where it is
};

// Pursuers that head off one target, follow their paths and avoid each other. The game moves them all.
// Bad input throws an Error.
class Pack {
 public:
  // The grid must outlive it, and may be edited between steps. Its rule for corners must be `never`.
  Pack(const Grid& grid, const PackSettings& settings);
  ~Pack();
  Pack(const Pack&) = delete;
  Pack& operator=(const Pack&) = delete;

  // Writes each pursuer's velocity for the coming `seconds`. The lists are equally long, and `out` may be
  // one of the others. A pursuer is known by its index; their number may change between steps.
  void step(double seconds, std::span<const Vec> positions, std::span<const Vec> velocities,
            const PackTarget& target, std::span<Vec> out);

  // The rest describe the last step.
  std::span<const int> caught() const;
  std::int64_t expanded() const;
  PursuerPlan explain(int pursuer) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace headoff::game
