#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "traffic/timed_search.hpp"

namespace headoff {

// Finds as early an arrival as TimedSearch, many times sooner, for a search that nobody will watch.
//
// A* has to expand every state that has time to spare, and when others cross the goal late, that is most of
// the map. So this first searches the goal's surroundings alone, for an arrival that nothing can beat. If
// that leaves time to spare, it hurries to the goal, by any way that arrives by then. Failing that, it is A*.
//
// `unhindered` is about when it would arrive with nobody about, and affects only speed. The route is empty
// when there is no way. It gives nothing when only TimedSearch can tell.
Request<std::optional<std::vector<Waypoint>>> quickSipp(const TimedQuery& query, const TrafficView& traffic,
                                                        double unhindered, std::int64_t& expanded);

}  // namespace headoff
