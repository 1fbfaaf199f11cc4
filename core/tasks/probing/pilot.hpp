#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tasks/probing/walker.hpp"

namespace headoff {

// All that a pilot has to go on in one thought.
struct Outing {
  Stage& stage;
  Agent& self;
  const Surroundings& around;
  const Walker& walker;
  Vec goal;

  const Body& body() const { return walker.body(); }
  // Records an event at the body's place.
  void explain(const char* type, std::string why) const {
    stage.explain(self, type, std::move(why), Value::record({{"at", body().at}}));
  }
};

// Where to walk straight to in this tick, or why the task is over.
struct Course {
  Vec to;
  Outcome outcome = Outcome::running;
  std::string why;

  static Course giveUp(Outcome outcome, std::string why) { return {{}, outcome, std::move(why)}; }
};

// One `method` of the probe task. It chooses the way; the walker does the jumping and crawling along it.
class Pilot : public Polymorphic<Pilot> {
 public:
  // A pilot that searches may leave the stage suspended; its answer then does not count.
  virtual Course steer(const Outing& outing) = 0;
  // The body has been stopped. Unless the frame says to go round, the walker will get past by itself.
  virtual void obstructed(const Outing& outing, const Hit& hit, const ProbeFrame& frame) = 0;
  // The body has been pushed somewhere else.
  virtual void forgetWay() = 0;
  virtual void draw(const Stage& stage, Vec at, Vec goal, Overlay& overlay) const = 0;
};

// Each gets the validated task.
std::unique_ptr<Pilot> makeBlood2(const Value& task);
std::unique_ptr<Pilot> makeBug2(const Value& task);
std::unique_ptr<Pilot> makeHybrid(const Value& task);

// Such as "a ledge", or an agent's name.
std::string describeObstacle(const Stage& stage, const Solid& solid);

}  // namespace headoff
