#pragma once

#include <cstdint>
#include <vector>

#include "traffic/traffic_state.hpp"

namespace headoff {

// What some movers and doors come to, wherever they are.
struct Survey {
  bool isEmpty = true;
  bool hasTimetables = false;
  bool hasPassables = false;
  double shortestLap = infinity;
  double longestLap = 0;
  double settlesAt = -infinity;
  std::int64_t unpredictableVersion = 0;

  static Survey of(const Mover& mover);
  static Survey of(const TimedDoor& door);
  void add(const Survey& other);
};

// A segment tree over the movers, so that no planner has to look at them all.
class SurveyTree {
 public:
  void update(const std::vector<Mover>& movers);
  void update(const Mover& mover, int index);
  // Either may be no mover's index.
  Survey without(int one, int another) const;

 private:
  int size() const { return static_cast<int>(nodes_.size() / 2); }
  void sumUp(int node);
  void addRange(Survey& survey, int first, int end) const;

  std::vector<Survey> nodes_;  // the second half are the movers
};

}  // namespace headoff
