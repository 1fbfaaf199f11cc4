#include "tasks/probing/stuck_detector.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

constexpr double leastProgress = 0.1;
constexpr double samePlace = 0.02;
constexpr int visitsToACircle = 4;

}  // namespace

Param StuckDetector::param() {
  return Param::integer("patience", "It is stuck after this many obstructions without getting nearer.", 30, 1,
                        1000)
      .advanced();
}

void StuckDetector::noteProgress(const Outing& outing, double remaining) {
  const bool goalMoved = distance(outing.goal, goal_) > 1 && remaining > best_;
  const std::uint64_t terrain = outing.stage.terrain().stamp();
  if (std::exchange(terrain_, terrain) != terrain) places_.clear();
  if (remaining >= best_ - leastProgress && !goalMoved) return;
  goal_ = outing.goal;
  best_ = remaining;
  obstructions_ = 0;
  places_.clear();
}

void StuckDetector::noteObstruction(const Outing& outing, const Solid& solid) {
  const Vec at = outing.body().at;
  ++obstructions_;
  if (!solid.moves) places_.push_back(at);
  const auto visits = std::count_if(places_.begin(), places_.end(),
                                    [&](Vec place) { return distance(place, at) < samePlace; });
  const std::string obstacle = describeObstacle(outing.stage, solid);
  if (obstructions_ >= limit_) {
    complaint_ = say("Stuck at {}, behind {}: {} obstructions in a row have brought it no nearer than {}.",
                     at, obstacle, obstructions_, best_);
  } else if (visits >= visitsToACircle) {
    complaint_ = say("Stuck at {}, behind {}: it has been stopped here {} times, and got no nearer than {}.",
                     at, obstacle, visits, best_);
  }
}

std::string describeObstacle(const Stage& stage, const Solid& solid) {
  if (solid.kind == Solid::Kind::agent) return quote(stage.agents()[solid.agent].id);
  if (solid.kind == Solid::Kind::ledge) return "a ledge";
  return solid.moves ? "a moving box" : "an obstacle";
}

}  // namespace headoff
