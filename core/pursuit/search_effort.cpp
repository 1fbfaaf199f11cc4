#include "pursuit/search_effort.hpp"

namespace headoff {

Request<double> pathCost(PathFinder& finder, Cell from, Cell to, const SearchOptions& options,
                         SearchEffort& effort) {
  finder.begin(from, to, options);
  co_await finder;
  const PathResult path = finder.result();
  effort.add(path.expanded);
  co_return path.cost;
}

}  // namespace headoff
