#pragma once

#include <cstdlib>
#include <vector>

#include "search/node_table.hpp"
#include "space/cell_table.hpp"
#include "traffic/timed_search.hpp"

namespace headoff {

// The safe intervals of the cells that one search comes near, laid out so that each is a node of that search.
// A cell's are in order, and the last never ends; it may also never begin. The view must outlive it.
class IntervalMap {
 public:
  struct Interval {
    double from;
    double to;
    Cell cell;
    double arrival = infinity;  // the earliest that the search knows
    double departure = 0;       // from the cell before, for that arrival
  };

  // It is true only for walks from the query's start that reach its goal by the deadline.
  IntervalMap(const TimedQuery& query, const TrafficView& traffic, double deadline);

  // The cell must be on the map. One where the unit cannot stand has intervals too, as the side of a
  // diagonal.
  [[gnu::always_inline]] NodeId firstOf(Cell cell) {
    const int first = firstOf_[cell];
    return first >= 0 ? first : layOut(cell);
  }
  // The same cell's next interval, if this one ends before that time; or noNode.
  [[gnu::always_inline]] NodeId nextBefore(NodeId node, double time) const {
    return intervals_[node].to < time ? node + 1 : noNode;
  }
  [[gnu::always_inline]] Interval& operator[](NodeId node) { return intervals_[node]; }
  [[gnu::always_inline]] const Interval& operator[](NodeId node) const { return intervals_[node]; }

  // These are with nothing in the way, and on the cheapest ground.
  double secondsPerCell() const { return secondsPerCell_; }
  double soonestAt(Cell cell) const { return startTime_ + secondsBetween(start_, cell); }
  [[gnu::always_inline]] double secondsToGoal(Cell cell) const { return secondsBetween(cell, goal_); }

  // Holds that repeat are followed for only so many turns, and their cells count as taken after that.
  // Up to this time, no such turn is missing.
  double completeUntil() const { return completeUntil_; }

 private:
  [[gnu::always_inline]] double secondsBetween(Cell from, Cell to) const {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    return (across + down - diagonalSaving_ * (across < down ? across : down)) * secondsPerCell_;
  }
  NodeId layOut(Cell cell);
  void unrollHolds(TimeSpan window);

  const TrafficView* traffic_;
  Cell start_;
  Cell goal_;
  double startTime_;
  double deadline_;
  double secondsPerCell_;
  double diagonalSaving_;
  double completeUntil_ = infinity;
  CellTable firstOf_;
  std::vector<Interval> intervals_;
  std::vector<Hold> holds_;
};

}  // namespace headoff
