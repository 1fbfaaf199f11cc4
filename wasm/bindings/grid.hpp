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

}  // namespace headoff::wasm
