#pragma once

#include <vector>

#include "sim/stage.hpp"

namespace headoff {

struct Weapon {
  double damage;
  double accuracy;  // the chance of a hit
};

struct Shot {
  double time;
  int shooter;
  int target;
  Vec from;
  Vec to;  // where the target was
  bool hit;
};

// Everyone's wounds, and the shots of the last moments.
class Combat {
 public:
  double healthOf(const Agent& agent) const;
  // When it was last hit; minus infinity for never.
  double hitTimeOf(const Agent& agent) const;
  const std::vector<Shot>& recentShots() const { return shots_; }

  // Explains the shot, and stops a target that has no health left.
  void fire(Stage& stage, Agent& shooter, Agent& target, const Weapon& weapon);
  void tick(const Stage& stage);
  void draw(const Stage& stage, Overlay& overlay) const;

 private:
  struct Wound {
    int agent;
    double damage;
    double time;
    bool felled;
  };

  const Wound* woundOf(const Agent& agent) const;
  void drawHealth(const Stage& stage, const Agent& agent, Overlay& overlay) const;

  std::vector<Wound> wounds_;
  std::vector<Shot> shots_;
};

Param healthParam();

}  // namespace headoff
