#pragma once

#include <optional>
#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// The live side of the `heist` key: loot to pick up and a way out, for the first agent without a mind.
class Heist : public Cloneable<Heist, System> {
 public:
  void configure(Stage& stage, const Value& value) override;
  void tick(Stage& stage) override;
  void draw(const Stage& stage, Overlay& overlay) const override;

  // A mind has just caught sight of this agent.
  void noteSighting(int agent) { sightings_ += agent == thief_ ? 1 : 0; }

 private:
  void begin(double now);
  int takeNewCaptures(const Stage& stage, const Agent& thief);
  void pickUp(Stage& stage, Agent& thief);
  void getAway(Stage& stage, Agent& thief);

  bool isSet_ = false;
  std::vector<Cell> loot_;
  std::optional<Cell> exit_;

  int thief_ = -1;
  std::vector<Cell> left_;
  double began_ = 0;
  int sightings_ = 0;
  int captures_ = 0;
  std::size_t eventsRead_ = 0;
  bool isOver_ = false;
  std::string verdict_;
};

Param heistParam();

}  // namespace headoff
