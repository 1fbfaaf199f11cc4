#pragma once

#include "mesh/grid_mesh.hpp"

namespace headoff {

// Why a mesh will not do, to follow "since".
inline const char* inWords(navmesh::Unevenness unevenness) {
  using enum navmesh::Unevenness;
  switch (unevenness) {
    case costs:
      return "costs vary on this map, and a mesh knows only distance";
    case oneWay:
      return "this map has one-way tiles, and a mesh has no directions";
    case heights:
      return "this map has ledges, and a mesh is flat";
    case obstacles:
      return "it can pass obstacles at a cost, and a mesh knows only distance";
    case danger:
      return "it shuns danger, and a mesh knows only distance";
    case size:
      return "it covers several cells";
    case none:
      break;
  }
  return "";
}

}  // namespace headoff
