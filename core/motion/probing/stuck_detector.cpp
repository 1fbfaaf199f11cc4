#include "motion/probing/stuck_detector.hpp"

namespace headoff {
namespace {

constexpr double leastProgress = 0.1;
constexpr double samePlace = 0.02;
constexpr int visitsToACircle = 4;

}  // namespace

void StuckDetector::noteProgress(const ProbeContext& context, double remaining) {
  if (terrainStamp_ != context.terrainStamp) places_.clear();
  terrainStamp_ = context.terrainStamp;
  const bool isNearer = remaining < nearest_ - leastProgress;
  const bool goalMovedAway = distance(context.goal, goal_) > 1 && remaining > nearest_;
  if (!isNearer && !goalMovedAway) return;
  goal_ = context.goal;
  nearest_ = remaining;
  obstructions_ = 0;
  places_.clear();
}

void StuckDetector::noteObstruction(Vec at, const Solid& obstacle) {
  ++obstructions_;
  if (!obstacle.moves) places_.push_back(at);
  int visits = 0;
  for (const Vec place : places_) visits += distance(place, at) < samePlace ? 1 : 0;
  if (obstructions_ >= mostObstructions_) {
    stuck_ = probe_reason::Stuck{at, obstacle, obstructions_, false, nearest_};
  } else if (visits >= visitsToACircle) {
    stuck_ = probe_reason::Stuck{at, obstacle, visits, true, nearest_};
  }
}

}  // namespace headoff
