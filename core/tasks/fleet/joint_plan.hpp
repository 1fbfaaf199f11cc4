#pragma once

#include <memory>
#include <string>

#include "fleet/refiner.hpp"
#include "tasks/fleet/muster.hpp"
#include "tasks/fleet/surroundings.hpp"

namespace headoff {

// One member's way, which checkpoints share.
struct FleetCourse {
  std::vector<Cell> cells;     // after each step
  std::vector<bool> retreats;  // whether the step from there leads away from its end

  int cost() const { return static_cast<int>(cells.size()) - 1; }
  Cell at(int step) const { return cells[std::min(step, cost())]; }
};

struct FleetMember {
  int agent;
  std::shared_ptr<const FleetCourse> course;
  bool getsHome = false;
  int stepsAlone = 0;
  int planVersion = -1;  // the agent's, while it keeps to the course
};

// A step in which one member moves into the cell of another, who backs away.
struct Push {
  int pusher;  // agents' indices
  int pushed;
  Cell from;
  Cell to;
};

struct JointPlan {
  std::shared_ptr<const Surroundings> surroundings;
  std::vector<FleetMember> members;  // in the scene's order

  const Lockstep& lockstep() const { return surroundings->lockstep; }
  // Null for one that takes no part.
  const FleetMember* memberFor(const Agent& agent) const;
  std::vector<int> agents() const;
  // These two count the members that get home.
  std::int64_t cost() const;
  std::int64_t lowerBound() const;
  int makespan() const;
  // In the step that follows that many.
  std::vector<Push> pushesAfter(int step) const;
};

// The searches' side of a plan. It can be made again from the plan, so it is scratch, and not checkpointed.
class Workshop {
 public:
  Workshop(std::shared_ptr<const Surroundings> surroundings, std::span<const FleetErrand> errands);
  // The stage's, which is made now unless it is this plan's already.
  static Workshop& of(const Stage& stage, const JointPlan& plan);
  // Replaces the stage's.
  static Workshop& open(const Stage& stage, std::shared_ptr<const Surroundings> surroundings,
                        std::span<const FleetErrand> errands);

  const OtherTraffic& others() const { return others_; }
  fleet::Problem& problem() { return problem_; }
  void takePaths(std::vector<fleet::Path> paths);
  // These two need the paths.
  fleet::Refiner& refiner() { return *refiner_; }
  std::shared_ptr<const FleetCourse> courseOf(int member);

 private:
  std::shared_ptr<const Surroundings> surroundings_;
  OtherTraffic others_;
  fleet::Problem problem_;
  std::unique_ptr<fleet::Refiner> refiner_;
};

}  // namespace headoff
