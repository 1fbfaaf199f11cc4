#pragma once

#include <string>

#include "tasks/mesh/layout.hpp"

namespace headoff {

struct BestWay {
  double amount = infinity;  // when there is no way
  std::string caveat;        // nothing, or a space and a sentence
};

// What a point without mass could do on a free body's journey, if timed doors stood open and moving obstacles
// kept out of its way. It judges on the map as the body last saw it, so a finished score never changes.
class WayJudge {
 public:
  enum class Measure { length, cost };

  explicit WayJudge(Measure measure) : measure_(measure) {}

  // Call it in every thought.
  void watch(const Stage& stage);
  // `achieved` is what the body took for the same journey, or infinity.
  Request<BestWay> findBest(const Stage& stage, const Agent& body, Vec from, Vec to, double achieved) const;

 private:
  struct Known {
    std::shared_ptr<const Layout> layout;
    Vec to;
    BestWay way;
  };

  Request<BestWay> findOn(const Layout& layout, const Stage& stage, const Agent& body, Vec from,
                          Vec to) const;

  Measure measure_;
  std::shared_ptr<const Layout> first_;
  std::shared_ptr<const Layout> latest_;
  mutable Known known_;
};

}  // namespace headoff
