#pragma once

#include "motion/probing/cover_seeker.hpp"
#include "motion/probing/method.hpp"

namespace headoff {

// What came of one frame. The body is then where Prober::body() says.
struct ProbeStep {
  std::vector<ProbeEvent> events;
  std::optional<ProbeEnding> ending;  // with one, it has not moved
  double arrivesAfter = infinity;     // seconds, when this move takes it to its goal
};

// A body that feels its way to a goal. Its owner keeps the clock and the world, and updates it in each frame.
class Prober {
 public:
  struct Obstruction {
    ProbeFrame frame;
    double time;
    std::optional<Vec> ledge;  // where the ground ended, if that is what stopped it
  };

  explicit Prober(const ProbeSettings& settings);
  // With only this method, so that a program need not link the others.
  explicit Prober(std::unique_ptr<ProbeMethod> method)
      : method_(std::move(method)), coverSeeker_(ProbeSettings{}.hideSeconds) {}

  // At the start, and whenever its owner has moved it.
  void place(const Body& body) { controller_ = CharacterController(body); }
  // For an owner whose own physics put it a little way from where it meant to go.
  void shiftTo(Vec at) { controller_.shiftTo(at); }
  // Gets it out of whatever has been put where it stands. False when it is buried.
  bool makeRoom(const Caster& caster, std::vector<ProbeEvent>& events);
  // After makeRoom() has pushed it away from `input.at`, the push is all that it does in that frame.
  Request<ProbeStep> update(ProbeInput input);

  // For when the world changes between deciding on a move and making it.
  bool isLastMoveBlocked(const Caster& scenery) const;
  void undoLastMove() { controller_ = beforeMove_; }

  const Body& body() const { return controller_.body(); }
  Vec heading() const { return heading_; }
  // How far it meant to go in its last move.
  double intendedTravel() const { return intendedTravel_; }
  const std::optional<Obstruction>& lastObstruction() const { return lastObstruction_; }
  const CoverSeeker& coverSeeker() const { return coverSeeker_; }
  ProbeWorkings workings(Vec at, Vec goal, double now) const { return method_->workings(at, goal, now); }

 private:
  bool hasArrived(const ProbeInput& input) const { return input.stopsAtGoal && body().at == input.goal; }
  Request<Course> chooseCourse(const ProbeContext& context);
  bool turnToPlanning(const ProbeContext& context, const ProbeEnding& ending);
  WalkResult move(const ProbeContext& context, Vec to);
  void waitForDoor(const ProbeContext& context, const Solid& door);
  void react(const ProbeContext& context, const WalkResult& walk, const Hit& hit, Vec to);

  Cloned<ProbeMethod> method_;
  Cloned<ProbeMethod> fallback_;  // takes over when the first is stuck, and may be null
  CoverSeeker coverSeeker_;
  CharacterController controller_;
  CharacterController beforeMove_;
  int obstructions_ = 0;
  double doorOpensAt_ = -infinity;
  Vec heading_{1, 0};
  double intendedTravel_ = 0;
  std::optional<Obstruction> lastObstruction_;
};

}  // namespace headoff
