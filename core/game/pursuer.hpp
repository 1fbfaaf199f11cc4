#pragma once

#include <vector>

#include "game/meeting_search.hpp"
#include "game/pack.hpp"
#include "motion/avoidance/right_of_way.hpp"

namespace headoff::game {

// What all of a pack see in one step. Lengths are in cells.
struct PackFrame {
  const Grid& grid;
  const StraightWays& ways;
  StraightCourse target;
  double reach;
  double seconds;
};

// One member of a pack: its way to the target, and whether that still holds.
class PackPursuer {
 public:
  // `phase`, from 0 to 1, spreads the pack's looks over the frames.
  explicit PackPursuer(double phase);

  // First in each step. Looking is dearer than following a path, so it looks ten times a second.
  void perceive(const PackFrame& frame, const Disc& body, double maxSpeed);
  void noteEdit();
  bool wantsPlan() const { return wantsPlan_; }
  bool hasCaught() const { return hasCaught_; }
  void beginSearch(const PackFrame& frame, MeetingSearch& search);
  void follow(const PackFrame& frame, const MeetingSearch& search);

  Wish wish(const PackFrame& frame) const;
  PursuerPlan plan() const;

 private:
  void look(const PackFrame& frame);
  void cutCorners(const PackFrame& frame);
  void passWaypoint();
  bool hasWaypoint() const { return next_ < path_.size(); }
  double remaining() const;

  Vec at_;
  double radius_ = 0;
  double speed_ = 0;  // on ground that costs 1
  PursuerState state_ = PursuerState::waiting;
  bool hasCaught_ = false;
  bool wantsPlan_ = false;
  double untilLook_;
  Vec aim_;
  double lead_ = 0;
  std::vector<Vec> path_;
  std::size_t next_ = 0;
  double beyondNext_ = 0;  // the length of the path after that waypoint
};

}  // namespace headoff::game
