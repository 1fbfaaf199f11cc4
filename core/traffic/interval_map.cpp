#include "traffic/interval_map.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {
namespace {

constexpr std::size_t usualIntervals = 4096;
constexpr int mostTurnsFollowed = 64;
// A cell is held throughout each step to it, from it or past it, which begins or ends this many steps away.
constexpr double stepsHeldBeyond = 2;

}  // namespace

IntervalMap::IntervalMap(const TimedQuery& query, const TrafficView& traffic, double deadline)
    : traffic_(&traffic),
      start_(nearestCell(query.start.at)),
      goal_(query.goal),
      startTime_(query.start.time),
      deadline_(deadline),
      secondsPerCell_(traffic.secondsPerCell()),
      diagonalSaving_(traffic.mobility().grid().rules().moves == 4 ? 0 : 2 - sqrt2),
      firstOf_(traffic.mobility().grid()) {
  intervals_.reserve(usualIntervals);
}

[[gnu::flatten]] NodeId IntervalMap::layOut(Cell cell) {
  const double margin = stepsHeldBeyond * secondsPerCell_;
  const TimeSpan window{soonestAt(cell) - margin,
                        cell == goal_ ? infinity : deadline_ - secondsToGoal(cell) + margin};
  holds_.clear();
  traffic_->addHolds(cell, window, holds_);
  if (!holds_.empty() && holds_.front().period > 0) unrollHolds(window);

  const auto first = static_cast<NodeId>(intervals_.size());
  double freeFrom = window.from;
  for (const Hold& hold : holds_) {
    const bool fitsAStep = hold.from - freeFrom >= secondsPerCell_ - 2 * timeTolerance;
    if (fitsAStep) intervals_.push_back({freeFrom, hold.from, cell});
    if (hold.to > freeFrom) freeFrom = hold.to;
  }
  intervals_.push_back({freeFrom, infinity, cell});
  return firstOf_.at(cell) = first;
}

[[gnu::noinline]] void IntervalMap::unrollHolds(TimeSpan window) {
  for (std::size_t index = 0; index < holds_.size() && holds_[index].period > 0; ++index) {
    const Hold repeating = holds_[index];
    TimeSpan turn = repeating.turnAfter(window.from);
    for (int count = 0; count < mostTurnsFollowed && turn.from <= window.to; ++count) {
      holds_.push_back({turn.from, turn.to, 0});
      turn = repeating.turnAfter(turn.to);
    }
    holds_[index] = {turn.from, infinity, 0};
    if (turn.from <= window.to) completeUntil_ = std::min(completeUntil_, turn.to);
  }
  sortAll(holds_,
          [](const Hold& a, const Hold& b) { return a.from != b.from ? a.from < b.from : a.to < b.to; });
}

}  // namespace headoff
