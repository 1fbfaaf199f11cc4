#pragma once

#include <memory>

#include "sim/obstacles.hpp"

namespace headoff {

// The map on which a journey is judged: without what comes and goes, and as the agent last saw it. So the
// score of one who has finished stays the same, whatever moves or is edited afterwards.
class ScoredMap {
 public:
  // Call it in every thought. True at first, and whenever an edit may have changed the map.
  bool update(const Stage& stage) {
    const std::uint64_t stamp = stampWithout(stage, Clearing::movingObstacles);
    if (grid_ && stamp == stamp_) return false;
    stamp_ = stamp;
    grid_ = std::make_shared<const Grid>(gridWithout(stage, Clearing::movingObstacles));
    return true;
  }

  const Grid& grid() const { return *grid_; }

 private:
  std::shared_ptr<const Grid> grid_;
  std::uint64_t stamp_ = 0;
};

}  // namespace headoff
