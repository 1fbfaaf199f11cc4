#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/stage.hpp"

// What doors, shapes and boxes tell every mover, whichever module it belongs to.
namespace headoff {

struct Obstacle {
  enum class Kind { wall, door, timedDoor, shape, box };
  Kind kind = Kind::wall;
  bool isInPlace = true;        // false for an open door
  bool moves = false;           // it may leave by itself, but keeps no timetable
  double changesAt = infinity;  // the tick at which its timetable next opens or closes it

  // Such as "a closed door".
  const char* name() const;
};

// Which obstacles to imagine away. Each takes in those before it.
enum class Clearing { timedDoors, movingObstacles };

struct StillBox {
  std::vector<Vec> corners;
  char tile;  // that planners take it for
};

// The side of a System that puts obstacles on the map.
class ObstacleSource {
 public:
  virtual std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell) const = 0;
  // The cells under those of its obstacles.
  virtual void addCellsCleared(const Stage& stage, Clearing clearing, std::vector<Cell>& cells) const = 0;
  // The cells that its obstacles would have covered by now, if nobody were in their way.
  virtual void addCellsAwaited(const Stage& /*stage*/, std::vector<Cell>& /*cells*/) const {}
  virtual void addStillBoxes(std::vector<StillBox>& /*boxes*/) const {}
  virtual bool hasAny(Clearing clearing) const = 0;
  // Such as "a shape", or null when it has nothing in place but timed doors.
  virtual const char* nameOfThoseInPlace() const = 0;
  // How much of Stage::revision is due to their coming and going.
  virtual int changesCleared(Clearing clearing) const = 0;

 protected:
  ~ObstacleSource() = default;
};

// What is in the cell, or may be by a timetable. Of several, the one that will stay longest.
std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell);
// When the cell is next free of walls and obstacles: now, when its timed door opens, or else infinity.
double solidUntil(const Stage& stage, Cell cell);

// The cells that doors and shapes are waiting to cover. Whoever can should keep off them.
std::vector<Cell> cellsAwaited(const Stage& stage);

std::vector<StillBox> stillBoxes(const Stage& stage);

// What can be shutting a way that the painted map leaves open, such as "a closed door or a box".
std::string nameOfObstaclesInPlace(const Stage& stage);

// Whether the scene has any that come and go in that way.
bool hasObstacles(const Stage& stage, Clearing clearing);
bool hasMovingObstacles(const Stage& stage);
// The map as it would be without them. It holds until the map changes.
const Grid& gridWithout(const Stage& stage, Clearing clearing);
// The stage's revision, not counting their coming and going.
int revisionWithout(const Stage& stage, Clearing clearing);
// Changes whenever that map does. Unlike the map's own stamp, it is the same in every replay.
std::uint64_t stampWithout(const Stage& stage, Clearing clearing);
// Stage::finder and Stage::referenceFinder on that map.
PathFinder& finderWithout(Stage& stage, Clearing clearing);
PathFinder& referenceFinderWithout(const Stage& stage, Clearing clearing);

// The map to plan on for one who knows the timetables, and waits at a timed door until solidUntil.
inline const Grid& gridWithTimedDoorsOpen(const Stage& stage) {
  return gridWithout(stage, Clearing::timedDoors);
}
inline PathFinder& finderWithTimedDoorsOpen(const Stage& stage) {
  return referenceFinderWithout(stage, Clearing::timedDoors);
}
// Stage::findPath on that map.
Request<PathResult> findPathWithTimedDoorsOpen(Stage& stage, Agent& agent, Cell from, Cell to,
                                               const SearchOptions& options);
// The stage's revision, not counting what timed doors have done. Compare this, and not the map's stamp, to
// spot a stale plan or field on that map.
inline int unforeseenRevision(const Stage& stage) { return revisionWithout(stage, Clearing::timedDoors); }

}  // namespace headoff
