#pragma once

#include <optional>
#include <vector>

#include "motion/probing/method.hpp"

namespace headoff {

// Blood 2's way round an obstruction: probes ever farther to the left and right, and takes the first miss.
class Detour {
 public:
  explicit Detour(int widenings) : widenings_(widenings) {}

  // Probes round what stopped the body on its way to `to`, and records the choice. `obstructions` counts the
  // obstructions since it last got nearer, this one included.
  void plan(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame, Vec to, int obstructions);
  // The next point to walk to, until the detour is done.
  std::optional<Vec> next(const ProbeContext& context);
  void drop() { points_.clear(); }
  ProbeWorkings workings(Vec at, double now) const;

 private:
  struct Cast {
    Vec from;
    Vec to;
    bool hit;
  };
  struct Side {
    Vec way;
    double offset = 0;
    bool closed = false;
  };

  bool widen(const ProbeContext& context, Side& side, Vec heading);

  int widenings_;
  std::vector<Vec> points_;
  Vec lastFace_;
  double waitUntil_ = 0;
  std::vector<Cast> casts_;
  double castAt_ = 0;
};

}  // namespace headoff
