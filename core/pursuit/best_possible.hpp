#pragma once

#include "pursuit/catch_search.hpp"

// What a chase is scored against.
namespace headoff {

// The time of the earliest catch, ignoring traffic. Infinity when there is none.
Request<double> bestCatchTime(const CatchProblem& problem, TerrainCache& cache);

// The part of a target's track between two times, after which it vanishes: its route in hindsight.
Route routeInHindsight(const Route& track, double from, double until);

}  // namespace headoff
