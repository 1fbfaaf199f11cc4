#pragma once

#include <limits>
#include <vector>

#include "base/request.hpp"
#include "base/route.hpp"
#include "pursuit/chase_state.hpp"
#include "pursuit/door_times.hpp"
#include "search/best_first.hpp"
#include "space/cell_table.hpp"
#include "space/mobility.hpp"
#include "traffic/traffic_view.hpp"

namespace headoff {

// Keeps a flood out of some cells at some times.
class FloodBarrier {
 public:
  enum class Entry { allowed, barred, undecided };
  // Undecided when the budget ran out first. It is then asked again.
  virtual Entry entryTo(Cell cell, double time, Budget& budget) = 0;

 protected:
  ~FloodBarrier() = default;
};

// How far a flood spreads.
struct FloodLimit {
  double time = infinity;
  int cells = std::numeric_limits<int>::max();
  FloodBarrier* barrier = nullptr;
};

// When one unit can be at each cell, found outwards from its start and only as far as is asked.
class Flood {
 public:
  Flood(const Mobility& mobility, Waypoint start, double speed, std::span<const TimedDoor> doors = {});
  explicit Flood(const PursuitAgent& agent) : Flood(agent.mobility, agent.start, agent.speed, agent.doors) {}

  // From now on it takes no step that would run into one of these movers. The view must outlive it.
  void keepClearOf(const TrafficView& traffic) { traffic_ = &traffic; }

  // Takes each cell off the budget. True once it has got to the limit, or has nowhere left to go.
  bool spread(const FloodLimit& limit, Budget& budget);
  // The same, for a request to await.
  struct Spreading {
    Flood& flood;
    FloodLimit limit;
    bool advance(Budget& budget) { return flood.spread(limit, budget); }
  };
  Spreading spreadTo(const FloodLimit& limit) { return {*this, limit}; }

  // The cells reached so far, in order of arrival.
  const std::vector<Cell>& reached() const { return reached_; }
  int size() const { return static_cast<int>(reached_.size()); }

  const DoorTimes& doors() const { return doors_; }

  // Infinity for a cell that has not been reached.
  double timeAt(Cell cell) const;
  // When the next cell will be reached.
  [[gnu::always_inline]] double frontierTime() const {
    return next_ == noNode ? infinity : search_.costTo(next_);
  }
  // The way to a cell that has been reached.
  std::vector<Cell> pathTo(Cell cell) const;

 private:
  struct Space;

  NodeId addNode(Cell cell);
  void popNext(Space& space);

  Mobility mobility_;
  double speed_;
  DoorTimes doors_;
  const TrafficView* traffic_ = nullptr;
  // Nodes are numbered as they are found, so that a small flood costs little on a huge map.
  CellTable nodeAt_;
  std::vector<Cell> cellOf_;
  BestFirst search_;
  NodeId next_ = noNode;  // popped, but neither expanded nor counted as reached
  std::vector<Cell> reached_;
};

}  // namespace headoff
