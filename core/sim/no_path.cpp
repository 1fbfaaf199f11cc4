#include "sim/no_path.hpp"

#include <algorithm>

#include "base/text.hpp"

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
  if (gridWithTimedDoorsOpen(stage).tile(cell).wall) {
    return say("is under {}", obstacleAt(stage, cell).value_or(Obstacle{}).name());
  }
  if (Mobility(gridWithTimedDoorsOpen(stage), options.abilities).canStand(cell)) {
    return say("has no room for a body {} cells wide", options.size);
  }
  return "is on an obstacle that it cannot pass";
}

}  // namespace

bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  if (!hasMovingObstacles(stage)) return false;
  if (gridWithout(stage, Clearing::movingObstacles) == gridWithTimedDoorsOpen(stage)) return false;
  return referenceFinderWithout(stage, Clearing::movingObstacles).connected(from, to, options.abilities);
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
    return say("{} shuts the way", nameOfObstaclesInPlace(stage));
  }
  const bool startIsShutIn = isInSmallerPocket(mobility, from, to);
  return startIsShutIn ? "the start is walled in" : "the goal is walled in";
}

bool ObstacleWait::goesOn(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  if (stage.now() >= endsAt() || !mayClearByItself(stage, from, to, options)) return false;
  since_ = std::min(since_, stage.now());
  return true;
}

bool ObstacleWait::goesOn(Stage& stage, Agent& self, Cell from, Cell to, const SearchOptions& options) {
  const bool isNew = since_ == infinity;
  if (!goesOn(stage, from, to, options)) return false;
  if (isNew) {
    stage.explain(self, "wait",
                  say("Has no path just now, and waits up to {} s for a moving obstacle to clear the way.",
                      longestSeconds),
                  Value::record({{"at", from}}));
  }
  return true;
}

}  // namespace headoff
