#pragma once

#include "boundary.hpp"
#include "search/path_finder.hpp"

namespace headoff::wasm {

// These last as long as the grid's handle. The facade makes sure that nothing uses them after that.
struct GridParts {
  Grid* grid = nullptr;
  PathFinder* finder = nullptr;
  const SearchOptions* options = nullptr;  // as last chosen
};

GridParts partsOf(const emscripten::val& grid);

// The first number of a path's answer: its status, with 8 added if IDA* gave up.
inline int statusCodeOf(const PathResult& path) {
  return static_cast<int>(path.status) + (path.gaveUp ? 8 : 0);
}

}  // namespace headoff::wasm
