#pragma once

#include <memory>
#include <vector>

#include "mesh/polyanya.hpp"
#include "search/options.hpp"
#include "space/mobility.hpp"

// A grid as a mesh, on which all ground is alike.
namespace headoff::navmesh {

// What a mesh cannot express, about a map or a search of it.
enum class Unevenness { none, costs, oneWay, heights, obstacles, danger, size };

Unevenness unevennessOf(const Grid& grid, const SearchOptions& options);

// The cells on which a unit with these abilities can stand.
Region regionOf(const Grid& grid, const Abilities& abilities = {});

// Polyanya on a grid, which must outlive it. The mesh is made again after an edit.
class GridMeshFinder {
 public:
  explicit GridMeshFinder(const Grid& grid) : grid_(grid) {}

  // Of the options, only `abilities` and `avoid` count.
  MeshPath find(Cell from, Cell to, const SearchOptions& options);
  // Cells that the path touches, each a legal step from the last.
  std::vector<Cell> stepsUnder(const MeshPath& path);

 private:
  const Grid& grid_;
  std::uint64_t stamp_ = 0;
  std::vector<Cell> avoided_;
  Abilities abilities_;
  std::optional<Grid> meshed_;  // with the avoided cells solid
  std::unique_ptr<Mesh> mesh_;
  std::unique_ptr<Polyanya> search_;
  BestFirst stepSearch_;
};

}  // namespace headoff::navmesh
