#pragma once

#include <vector>

#include "mesh/mesh.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff::game {

// A mesh's edges as the walls of discs. Arguments are in the mesh's unit of length.
class MeshWalls {
 public:
  MeshWalls(const navmesh::Mesh& mesh, double margin);

  struct Surroundings {
    NearWalls walls;  // their clearances are in units of `scale`
    Vec wayOut;       // the move that takes the disc out of the walls, if it is in any
  };
  // Of a disc that will move no farther than `stride`.
  Surroundings around(Vec at, double radius, double stride, double scale);
  // What is left of a move that stops at the first wall.
  Vec cutShort(Vec at, Vec move) const;

 private:
  void visit(int polygon);

  const navmesh::Mesh* mesh_;
  double margin_;
  std::vector<int> visited_;
  std::vector<bool> isVisited_;
};

}  // namespace headoff::game
