#pragma once

#include "search/cost_model.hpp"
#include "search/path_result.hpp"

namespace headoff {

inline JumpBarrier jumpBarrier(const CostModel& costModel, const SearchOptions& options) {
  const Terrain& terrain = costModel.terrain();
  if (!terrain.isPlain()) return JumpBarrier::unevenSteps;
  if (costModel.hasPenalties()) return JumpBarrier::danger;
  if (options.ownHeuristic != nullptr) return JumpBarrier::ownHeuristic;
  if (options.partial && !options.avoid.empty()) return JumpBarrier::mustVisitAll;
  if (terrain.isUniform()) return JumpBarrier::none;
  if (options.size > 1) return JumpBarrier::bigUnit;
  // A move is dropped for the sake of a cheaper way, which may lead through a node that closed too early.
  const bool overestimates = inexactnessOf(terrain.grid(), options).cause != Inexactness::Cause::none;
  return overestimates ? JumpBarrier::overestimate : JumpBarrier::none;
}

}  // namespace headoff
