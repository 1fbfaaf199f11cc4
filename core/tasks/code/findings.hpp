#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/stage.hpp"

namespace headoff {

struct CheckedHeuristic;

// What one search by a script, or by a script's heuristic, came to beside the true costs.
struct SearchFindings {
  double cheapest = infinity;
  std::string why;        // the script's own
  std::string judgement;  // nothing, or sentences after a space
  bool missedAPath = false;
  Overlay drawing;
  std::shared_ptr<const DescribedQuestion> replay;
  std::shared_ptr<const CheckedHeuristic> heuristic;
  std::size_t bytes = 0;
};

// A search's steps of work beyond those that any script has. It fails the agent on too large a map.
double extraWorkFor(const Grid& grid);

// The cheapest path by the same rules. It counts for no agent.
Request<PathResult> findCheapest(Stage& stage, Cell from, Cell to, SearchOptions options);
// Says so, and draws the cheapest path, when the one that was found is dearer.
void noteDearerPath(const PathResult& found, const PathResult& cheapest, SearchFindings& findings);

}  // namespace headoff
