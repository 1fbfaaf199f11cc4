#include "sim/obstacles.hpp"

#include <algorithm>
#include <array>

namespace headoff {
namespace {

template <class Visit>
void forEachSource(const Stage& stage, Visit visit) {
  for (const Cloned<System>& system : stage.systems()) {
    if (const ObstacleSource* source = system ? system->obstacles() : nullptr) visit(*source);
  }
}

// Ranks obstacles by how long they are likely to be in the way.
int persistenceOf(const Obstacle& obstacle) {
  if (!obstacle.isInPlace) return 0;
  if (obstacle.kind == Obstacle::Kind::timedDoor) return 1;
  return obstacle.moves ? 2 : 3;
}

bool goesWith(Clearing clearing, const std::optional<Obstacle>& obstacle) {
  if (!obstacle) return false;
  return obstacle->kind == Obstacle::Kind::timedDoor ||
         (obstacle->moves && clearing == Clearing::movingObstacles);
}

// A copy of the stage's map with some obstacles taken off. It follows the map cell by cell, so that what its
// finders have worked out survives a door's opening.
class ClearedGrid {
 public:
  ClearedGrid() { referenceFinder_.shareWith(finder_); }

  const Grid& updated(const Stage& stage, Clearing clearing) {
    if (std::exchange(coverChanges_, stage.coverChanges()) == stage.coverChanges()) return grid_;
    std::vector<Cell> cleared;
    forEachSource(stage,
                  [&](const ObstacleSource& source) { source.addCellsCleared(stage, clearing, cleared); });
    std::erase_if(cleared, [&](Cell cell) { return !stage.grid().contains(cell); });
    const std::optional<std::vector<Cell>> edits = stage.grid().editsSince(stamp_);
    if (!edits) grid_ = stage.grid();
    const auto refresh = [&](Cell cell) {
      const bool isCleared = goesWith(clearing, obstacleAt(stage, cell));
      grid_.set(cell, (isCleared ? stage.terrain() : stage.grid()).symbol(cell));
    };
    for (const Cell cell : edits.value_or(std::vector<Cell>{})) refresh(cell);
    // Inside a big shape that has only moved on, nothing has changed.
    const int revision = revisionWithout(stage, clearing);
    const bool isMereMotion = clearing == Clearing::movingObstacles && edits && revision == revision_;
    if (!isMereMotion) {
      for (const Cell cell : cleared_) refresh(cell);
      for (const Cell cell : cleared) refresh(cell);
    }
    cleared_ = std::move(cleared);
    stamp_ = stage.grid().stamp();
    revision_ = revision;
    return grid_;
  }

  PathFinder& finder() { return finder_; }
  PathFinder& referenceFinder() { return referenceFinder_; }

 private:
  Grid grid_{1, 1, "."};
  PathFinder finder_{grid_};
  PathFinder referenceFinder_{grid_};
  std::vector<Cell> cleared_;
  std::uint64_t stamp_ = 0;
  int revision_ = -1;
  int coverChanges_ = -1;
};

// Null when there is nothing to take off.
ClearedGrid* clearedGridOf(const Stage& stage, Clearing clearing) {
  if (!hasObstacles(stage, clearing)) return nullptr;
  ClearedGrid& cleared = stage.scratch<std::array<ClearedGrid, 2>>()[static_cast<int>(clearing)];
  cleared.updated(stage, clearing);
  return &cleared;
}

Request<PathResult> countedResult(PathFinder& finder, Agent& agent) {
  co_await finder;
  PathResult path = finder.result();
  Stage::countSearch(agent, path.expanded);
  co_return path;
}

}  // namespace

const char* Obstacle::name() const {
  constexpr std::array names{"a wall", "a closed door", "a timed door", "a shape", "a box"};
  return names[static_cast<int>(kind)];
}

std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell) {
  if (stage.terrain().tile(cell).wall) return Obstacle{};
  std::optional<Obstacle> longest;
  forEachSource(stage, [&](const ObstacleSource& source) {
    const std::optional<Obstacle> found = source.obstacleAt(stage, cell);
    if (found && (!longest || persistenceOf(*found) > persistenceOf(*longest))) longest = found;
  });
  return longest;
}

double solidUntil(const Stage& stage, Cell cell) {
  if (!stage.grid().tile(cell).wall) return stage.now();
  return obstacleAt(stage, cell).value_or(Obstacle{}).changesAt;
}

std::vector<Cell> cellsAwaited(const Stage& stage) {
  std::vector<Cell> cells;
  forEachSource(stage, [&](const ObstacleSource& source) { source.addCellsAwaited(stage, cells); });
  return cells;
}

std::vector<StillBox> stillBoxes(const Stage& stage) {
  std::vector<StillBox> boxes;
  forEachSource(stage, [&](const ObstacleSource& source) { source.addStillBoxes(boxes); });
  return boxes;
}

std::string nameOfObstaclesInPlace(const Stage& stage) {
  std::string names;
  forEachSource(stage, [&](const ObstacleSource& source) {
    const char* name = source.nameOfThoseInPlace();
    if (name != nullptr) names.append(names.empty() ? "" : " or ").append(name);
  });
  return names;
}

bool hasObstacles(const Stage& stage, Clearing clearing) {
  bool hasAny = false;
  forEachSource(stage, [&](const ObstacleSource& source) { hasAny = hasAny || source.hasAny(clearing); });
  return hasAny;
}

bool hasMovingObstacles(const Stage& stage) {
  bool hasAny = false;
  forEachSource(stage, [&](const ObstacleSource& source) {
    hasAny = hasAny || (source.hasAny(Clearing::movingObstacles) && !source.hasAny(Clearing::timedDoors));
  });
  return hasAny;
}

const Grid& gridWithout(const Stage& stage, Clearing clearing) {
  ClearedGrid* cleared = clearedGridOf(stage, clearing);
  return cleared != nullptr ? cleared->updated(stage, clearing) : stage.grid();
}

PathFinder& finderWithout(Stage& stage, Clearing clearing) {
  ClearedGrid* cleared = clearedGridOf(stage, clearing);
  return cleared != nullptr ? cleared->finder() : stage.finder();
}

PathFinder& referenceFinderWithout(const Stage& stage, Clearing clearing) {
  ClearedGrid* cleared = clearedGridOf(stage, clearing);
  return cleared != nullptr ? cleared->referenceFinder() : stage.referenceFinder();
}

Request<PathResult> findPathWithTimedDoorsOpen(Stage& stage, Agent& agent, Cell from, Cell to,
                                               const SearchOptions& options) {
  PathFinder& finder = finderWithout(stage, Clearing::timedDoors);
  finder.begin(from, to, options);
  return countedResult(finder, agent);
}

int revisionWithout(const Stage& stage, Clearing clearing) {
  int revision = stage.revision();
  forEachSource(stage, [&](const ObstacleSource& source) { revision -= source.changesCleared(clearing); });
  return revision;
}

std::uint64_t stampWithout(const Stage& stage, Clearing clearing) {
  return hasObstacles(stage, clearing) ? revisionWithout(stage, clearing) : stage.grid().stamp();
}

}  // namespace headoff
