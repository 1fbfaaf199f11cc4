#include "tasks/traffic/failure.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/scenery/shapes_key.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {
namespace {

// Whether the cell lies in a pocket that is small beside the map, and smaller than the other cell's.
bool isInSmallerPocket(const Mobility& mobility, Cell cell, Cell other) {
  constexpr std::size_t enough = 300;
  const auto pocketSize = [&](Cell seed) {
    std::vector<Cell> pocket{seed};
    for (std::size_t next = 0; next < pocket.size() && pocket.size() < enough; ++next) {
      mobility.forEachStep(pocket[next], [&](Cell to, double /*cost*/) {
        if (std::find(pocket.begin(), pocket.end(), to) == pocket.end()) pocket.push_back(to);
      });
    }
    return std::min(pocket.size(), enough);
  };
  return pocketSize(cell) < pocketSize(other);
}

// Whether only doors, shapes and boxes can be what parts the two cells.
bool isOpenOnTerrain(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  if (stage.isAsPainted()) return false;
  auto& finder = stage.scratch<std::optional<PathFinder>>();
  if (!finder) finder.emplace(stage.terrain());
  return finder->connected(from, to, options.abilities);
}

std::string whyNotStandable(const Stage& stage, Cell cell, const SearchOptions& options) {
  if (stage.terrain().tile(cell).wall) return "is inside a wall";
  if (stage.grid().tile(cell).wall) return "is under an obstacle or a closed door";
  if (Mobility(stage.grid(), options.abilities).canStand(cell)) {
    return say("has no room for a body {} cells wide", options.size);
  }
  return "is on an obstacle that it cannot pass";
}

}  // namespace

bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  bool anyMoves = hasMovingShapes(stage);
  for (const Value& box : stage.data("boxes").items()) anyMoves = anyMoves || !box["through"].items().empty();
  return anyMoves && isOpenOnTerrain(stage, from, to, options);
}

std::string causeOfFailure(const Stage& stage, PathStatus status, Cell from, Cell to,
                           const SearchOptions& options) {
  const Mobility mobility(gridWithTimedDoorsOpen(stage), options.abilities, options.size);
  if (status == PathStatus::startBlocked) return "the start " + whyNotStandable(stage, from, options);
  if (!mobility.canStand(to)) return "the goal " + whyNotStandable(stage, to, options);
  if (finderWithTimedDoorsOpen(stage).connected(from, to, options.abilities)) {
    return options.size > 1 ? say("no way is open to a body {} cells wide", options.size)
                            : "every way goes against a one-way tile or a ledge";
  }
  if (isOpenOnTerrain(stage, from, to, options)) {
    if (stage.data("shapes").items().empty() && stage.data("boxes").items().empty())
      return "a closed door shuts the way";
    return hasClickedDoors(stage) ? "an obstacle or a closed door shuts the way"
                                  : "an obstacle shuts the way";
  }
  const bool startIsShutIn = isInSmallerPocket(mobility, from, to);
  return startIsShutIn ? "the start is walled in" : "the goal is walled in";
}

}  // namespace headoff
