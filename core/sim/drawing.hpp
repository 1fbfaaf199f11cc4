#pragma once

#include "base/route.hpp"
#include "scene/overlay.hpp"
#include "search/options.hpp"

namespace headoff {

// The points of the route from its position at `time` to its end, or once round a loop.
std::vector<Vec> pointsAhead(const Route& route, double time);

// The borders of HPA*'s clusters, and these entrances. Nothing for another search.
void drawClusters(const Grid& grid, const SearchOptions& options, const Numbers& entrances, Overlay& overlay);

}  // namespace headoff
