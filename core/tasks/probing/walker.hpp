#pragma once

#include <optional>
#include <vector>

#include "tasks/probing/frame.hpp"

namespace headoff {

// What came of trying to walk for a while.
struct Stride {
  double intended = 0;
  double moved = 0;
  std::optional<Hit> obstruction;
};

// A body in action: it walks straight, and carries out the jumps, crawls and squeezes that frames call for.
class Walker {
 public:
  Walker() = default;
  explicit Walker(const Body& body) : body_(body) {}

  const Body& body() const { return body_; }
  // In a jump, a fall or a slit, which it will finish before it does anything else.
  bool committed() const { return body_.airborne || !passage_.empty(); }
  // Keeps it down, whatever is above it.
  void duck(bool ducking) { ducking_ = ducking; }

  // `speed` is on plain ground, standing. It stops at `to`.
  Stride walk(const Surroundings& around, Vec to, double speed, double seconds);
  // Ends any jump or fall at once, for a body that will not walk again.
  void land(const Surroundings& around);
  // The verdict must not be to go round.
  void perform(const ProbeFrame& frame);

  // Whether it would get there in a straight line, jumping and crawling as needed; if not, what stops it.
  std::optional<Hit> rehearse(const Surroundings& around, Vec to) const;

 private:
  void rise(double seconds);
  void fall(const Surroundings& around, double seconds);
  void straighten(const Surroundings& around);

  Body body_;
  double apex_ = -infinity;  // of the jump under way
  double fallSpeed_ = 0;
  double holdFor_ = 0;  // the distance over which it keeps its height or posture, to get past the face
  bool ducking_ = false;
  std::vector<Vec> passage_;
};

}  // namespace headoff
