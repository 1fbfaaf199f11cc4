#pragma once

#include <vector>

#include "motion/steering/path_follower.hpp"
#include "sim/no_path.hpp"
#include "tasks/steering/body_path.hpp"

namespace headoff {

// Where a body is to go in one tick.
struct Errand {
  Vec goal;
  bool goalMoves = false;      // it goes straight there when it can, and never arrives
  Vec goalVelocity{};          // of one that moves
  double remainingBeyond = 0;  // the way that is left after the goal
  bool isResting = false;      // its task has ended, so it goes after everyone else and explains nothing
  bool goesFirst = false;      // although it is resting, since it is getting out of the way
  int ignored = -1;            // the agent that it does not avoid
};

// Moves one agent as a disc with mass: it plans a path, follows it, takes turns, waits for doors and gives
// up.
class BodyMover {
 public:
  BodyMover(SteeringMode mode, const DiscSettings& disc, SearchOptions search,
            std::optional<MeshSettings> mesh = {})
      : mode_(mode), disc_(disc), search_(std::move(search)), mesh_(mesh), follower_(mode, disc) {}

  // Both plan its motion until the next tick. A finish says that it has arrived, has no path, or is stuck.
  Request<Next> step(Stage& stage, Agent& self, Errand errand);
  // It only keeps out of the way of others and of obstacles.
  void stand(Stage& stage, Agent& self, const Errand& errand);
  // It wants this velocity, and has no path.
  void drive(Stage& stage, Agent& self, Vec velocity, double remaining);

  // It has a new goal, so how near it has been to the old one no longer counts.
  void renewPatience() { progress_ = {}; }
  // For one that never arrives: it is stuck only when it neither moves about nor is at its goal.
  void renewPatienceIfAstir(Vec at, Vec goal);
  double secondsWithoutProgress() const { return progress_.secondsWithoutProgress(); }
  double remainingFrom(Vec at) const { return follower_.hasPath() ? follower_.remainingFrom(at) : infinity; }
  const std::optional<MeshSettings>& mesh() const { return mesh_; }
  int overshoots() const { return overshoots_; }
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const;

 private:
  Next escapeFromWall(Stage& stage, Agent& self, const Errand& errand, const Walls& walls);
  bool needsPath(const Stage& stage, Vec at, const Errand& errand, const Walls& planned) const;
  BodyQuestion questionFor(Vec at, const Errand& errand) const;
  Request<Next> replan(Stage& stage, Agent& self, const Errand& errand);
  Request<> lookForDetour(Stage& stage, Agent& self, const Errand& errand);
  void adopt(const Stage& stage, Vec at, const Errand& errand, const BodyPath& path, bool isNewWay);
  Next followPath(Stage& stage, Agent& self, const Errand& errand, const Walls& planned);
  Disc move(Stage& stage, Agent& self, Wish wish);
  void explainGivingWay(Stage& stage, Agent& self, const Disc& moved);
  bool isStuck(const Stage& stage, const Agent& self) const;

  SteeringMode mode_;
  DiscSettings disc_;
  SearchOptions search_;
  std::optional<MeshSettings> mesh_;
  PathFollower follower_;
  ProgressTimer progress_;
  ObstacleWait wait_;
  Vec waitsFrom_;

  // What its path was planned for.
  Vec goal_;
  int revision_ = -1;
  std::uint64_t terrainStamp_ = 0;
  bool fallsShort_ = false;
  std::vector<Cell> avoided_;

  double nextLookAt_ = 0;  // for a detour
  double planToldAt_ = -infinity;
  double gaveWayAt_ = -infinity;
  bool isWaiting_ = false;
  Vec wanted_;
  Vec lastSeenAt_;
  int overshoots_ = 0;
};

}  // namespace headoff
