#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/bodies.hpp"
#include "space/grid.hpp"

namespace headoff::navmesh {
class Mesh;
}

namespace headoff::game {

class NavMesh;

struct AvoiderReason {
  Vec at;
  Vec wanted;
  Vec velocity;
  std::vector<int> neighbours;  // those that it took into account
  std::vector<Vec> places;      // theirs
};

// Keeps the game's bodies off each other and off walls, by ORCA. A body is known by its index,
// and all that is kept of it between steps is whether it has right of way. Bad input throws an Error.
class Avoider {
 public:
  explicit Avoider(const Bodies& bodies);
  // The grid must outlive it, and may be edited between steps.
  Avoider(const Bodies& bodies, const Grid& walls, const GridPlacement& placement = {});
  // The mesh must outlive it. `margin` is how far its edges already are from the real walls.
  Avoider(const Bodies& bodies, const navmesh::Mesh& walls, double margin);
  Avoider(const Bodies& bodies, const NavMesh& walls);
  ~Avoider();
  Avoider(const Avoider&) = delete;
  Avoider& operator=(const Avoider&) = delete;

  // Writes the velocity nearest to each wanted one that is safe for the coming `seconds`. The lists are
  // equally long, and `out` may be one of the others.
  void step(double seconds, std::span<const Vec> positions, std::span<const Vec> velocities,
            std::span<const Vec> wanted, std::span<Vec> out);
  // Of the last step.
  AvoiderReason explain(int body) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace headoff::game
