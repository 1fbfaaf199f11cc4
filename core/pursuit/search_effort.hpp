#pragma once

#include <cstdint>

#include "base/request.hpp"
#include "search/path_finder.hpp"

namespace headoff {

// The searches that an answer took.
struct SearchEffort {
  int searches = 0;
  std::int64_t expanded = 0;

  void add(std::int64_t nodes) {
    ++searches;
    expanded += nodes;
  }
};

// The cost of the path that those options give, or infinity. The search is added to `effort`.
Request<double> pathCost(PathFinder& finder, Cell from, Cell to, const SearchOptions& options,
                         SearchEffort& effort);

}  // namespace headoff
