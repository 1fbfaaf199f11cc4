#include "pursuit/best_possible.hpp"

#include <algorithm>

namespace headoff {

Request<double> bestCatchTime(const CatchProblem& problem, TerrainCache& cache) {
  const std::unique_ptr<CatchSearch> search = searchOnOpenRoads(problem, cache);
  co_await *search;
  co_return search->catchTime();
}

Route routeInHindsight(const Route& track, double from, double until) {
  const double end = std::min(until, track.endTime());
  std::vector<Waypoint> part = track.between(from, end);
  // A move by hand at that very instant came after the chase.
  if (part.back().time > end) part.back() = {track.positionAt(end), end};
  return Route(std::move(part), Ending::vanish);
}

}  // namespace headoff
