#include "fleet/fleet.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "fleet/lacam.hpp"
#include "fleet/refiner.hpp"
#include "fleet/snags.hpp"

namespace headoff {
namespace {

void checkFleet(const Grid& grid, std::span<const FleetErrand> errands, const FleetOptions& options) {
  if (std::ssize(errands) > limits::agents) {
    refuseOverLimit("agents", "are more than the limit of " + std::to_string(limits::agents) + ".");
  }
  for (std::size_t index = 0; index < errands.size(); ++index) {
    const auto [from, to] = errands[index];
    if (grid.contains(from) && grid.contains(to)) continue;
    refuse("agents[" + std::to_string(index) + (grid.contains(from) ? "].to" : "].from"),
           "must be on the map.");
  }
  if (options.refine < 0) refuse("options.refine", "must be 0 or more.");
  if (options.maxMoves < 0) refuse("options.maxMoves", "must be 0 or more.");
}

FleetPlan failedFleet(FleetSnag snag, std::int64_t lowerBound = 0) {
  const bool gaveUp = snag.kind == FleetSnag::Kind::outOfMoves || snag.kind == FleetSnag::Kind::outOfMemory;
  return {.status = gaveUp ? FleetStatus::gaveUp : FleetStatus::unsolvable,
          .lowerBound = lowerBound,
          .snag = snag};
}

std::vector<fleet::Path> refined(fleet::Problem& problem, std::vector<fleet::Path> paths, int rounds,
                                 Random& random) {
  if (rounds == 0) return paths;
  fleet::Refiner refiner(problem, std::move(paths));
  for (int round = 0; round < rounds && refiner.delayAfter(0) > 0 && !problem.isTooLarge(); ++round) {
    refiner.improve(random).finish();
  }
  return refiner.paths();
}

}  // namespace

FleetPlan planFleet(const Grid& grid, std::span<const FleetErrand> errands, const FleetOptions& options) {
  checkFleet(grid, errands, options);
  fleet::Problem problem(fleet::Floor(grid, options.abilities), errands);
  const std::vector<FleetSnag> snags = fleet::removeSnags(problem).finish();
  if (!snags.empty()) return failedFleet(snags.front());

  FleetPlan plan;
  for (int agent = 0; agent < problem.size(); ++agent) {
    plan.lowerBound += problem.distance(agent, problem.starts()[agent]);
  }
  Random random;
  const std::int64_t mostMoves = options.maxMoves > 0 ? options.maxMoves : fleet::usualMostMoves(problem);
  fleet::JointResult first = fleet::searchJointly(problem, random, mostMoves).finish();
  if (first.snag != FleetSnag::Kind::none) return failedFleet({first.snag}, plan.lowerBound);

  for (const fleet::Path& path : refined(problem, std::move(first.paths), options.refine, random)) {
    std::vector<Cell>& cells = plan.paths.emplace_back();
    for (const fleet::Vertex vertex : path) cells.push_back(problem.floor().cellOf(vertex));
    plan.makespan = std::max(plan.makespan, fleet::costOf(path));
    plan.sumOfCosts += fleet::costOf(path);
  }
  return plan;
}

}  // namespace headoff
