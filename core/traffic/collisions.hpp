#pragma once

#include <vector>

#include "traffic/traffic_state.hpp"

namespace headoff {

// Two movers occupy one cell. It does no harm if one can pass the other.
struct Collision {
  int first;  // the lower index
  int second;
  double time;
  Cell cell;

  bool isSamePair(const Collision& other) const { return first == other.first && second == other.second; }
  // By pair, then by time, then by cell.
  bool operator<(const Collision& other) const;
};

// Finds collisions in one short span after another, in time proportional to the number of movers.
class CollisionFinder {
 public:
  // The first for each pair between `from` and the state's present, in order of pairs. It looks no further
  // once it has met `limit` shared cells.
  std::vector<Collision> find(const TrafficState& traffic, double from, std::size_t limit);

 private:
  struct Known {
    std::shared_ptr<const Route> plan;
    double validUntil = 0;
    std::vector<Occupancy> occupancies;
  };
  struct Entry {
    Cell cell;
    double from;
    double to;
    int mover;
    int next = -1;
  };

  const std::vector<Occupancy>& occupanciesDuring(const TrafficState& traffic, int index, double from);
  void enter(const TrafficState& traffic, Entry entry, std::vector<Collision>& found);

  std::vector<Known> known_;
  std::vector<int> buckets_;
  std::vector<Entry> entries_;
};

}  // namespace headoff
