#pragma once

#include "search/further/cluster_graph.hpp"

namespace headoff {

// HPA*: A* over the entrances of clusters, whose legs are then filled in with cells. The observer hears only
// the search over entrances. Measuring clusters is paid for from the budget but counts as no expansions, so
// that a result does not depend on the searches before it.
Request<Finding> searchOverClusters(const GridProblem& problem, ClusterGraph& clusters);

}  // namespace headoff
