#pragma once

#include <optional>
#include <vector>

#include "motion/probing/frame.hpp"

namespace headoff {

// What came of trying to walk for a while.
struct WalkResult {
  double intended = 0;
  double moved = 0;
  std::optional<Hit> obstruction;
};

// Moves the body up to `step` towards a point, and returns what stopped it sooner, if anything did.
std::optional<Hit> advanceBody(Body& body, const Caster& caster, Vec to, double step);

// A body in action, which never enters a solid: it walks straight, and carries out the jumps, crawls and
// squeezes that frames call for.
class CharacterController {
 public:
  CharacterController() = default;
  explicit CharacterController(const Body& body) : body_(body) {}

  const Body& body() const { return body_; }
  // In a jump, a fall or a slit, which it will finish before it does anything else.
  bool committed() const { return body_.airborne || !passage_.empty(); }
  // Moves it without ending what it is doing.
  void shiftTo(Vec at) { body_.at = at; }
  // Keeps it down, whatever is above it.
  void duck(bool ducking) { ducking_ = ducking; }

  // `speed` is on plain ground, standing. It stops at `to`.
  WalkResult walk(const Caster& caster, Vec to, double speed, double seconds);
  // Ends any jump or fall at once, for a body that will not walk again.
  void land(const Caster& caster);
  // The verdict must not be to go round.
  void perform(const ProbeFrame& frame);

  // Whether it would get there in a straight line, jumping and crawling as needed; if not, what stops it.
  std::optional<Hit> testWalk(const Caster& caster, Vec to) const;

 private:
  void rise(double seconds);
  void fall(const Caster& caster, double seconds);
  void straighten(const Caster& caster);

  Body body_;
  double apex_ = -infinity;  // of the jump under way
  double fallSpeed_ = 0;
  double holdFor_ = 0;  // the distance over which it keeps its height or posture, to get past the face
  bool ducking_ = false;
  std::vector<Vec> passage_;
};

}  // namespace headoff
