#pragma once

#include <optional>
#include <vector>

#include "tasks/probing/pilot.hpp"

namespace headoff {

// Blood 2's way round an obstruction: probes ever farther to the left and right, and takes the first miss.
class Detour {
 public:
  static Param param();
  explicit Detour(const Value& task) : widenings_(task["widenings"].integer()) {}

  // Probes round what stopped the body on its way to `to`, and explains the choice. `setbacks` counts the
  // obstructions since it last got nearer, this one included.
  void plan(const Outing& outing, const Hit& hit, const ProbeFrame& frame, Vec to, int setbacks);
  // The next point to walk to, until the detour is done.
  std::optional<Vec> next(const Outing& outing);
  void drop() { points_.clear(); }
  void draw(const Stage& stage, Vec at, Overlay& overlay) const;

 private:
  struct Cast {
    Vec from;
    Vec to;
    bool hit;
  };
  struct Side {
    const char* name;
    Vec way;
    double offset = 0;
    bool closed = false;
  };

  bool widen(const Outing& outing, Side& side, Vec heading);

  int widenings_;
  std::vector<Vec> points_;
  Vec lastFace_;
  double waitUntil_ = 0;
  std::vector<Cast> casts_;
  double castAt_ = 0;
};

// Probes stay on the map for this many seconds.
constexpr double probesShownFor = 1.0;

}  // namespace headoff
