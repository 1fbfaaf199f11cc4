#include "search/landmarks.hpp"

#include <array>
#include <bit>
#include <memory>

#include "search/grid_metric.hpp"

namespace headoff {
namespace {

std::size_t landmarkCountFor(std::size_t cells, bool isUniform, std::size_t bytesTaken) {
  if (cells > 1 << 24) return 0;
  // Uneven ground takes twice as long to measure.
  const std::size_t pairsInTime = (isUniform ? 1 << 22 : 1 << 21) / cells;
  constexpr std::size_t mostBytes = 72 << 20;
  const std::size_t pairsInRoom =
      (mostBytes - std::min(mostBytes, bytesTaken)) / (2 * sizeof(double) * cells);
  return std::clamp<std::size_t>(std::min(pairsInTime, pairsInRoom), 1, 8) * 2;
}

// The first cell of the component that most of a sample of cells belong to.
std::optional<Cell> cellInMainComponent(Terrain& terrain) {
  const Grid& grid = terrain.grid();
  const int cells = static_cast<int>(grid.symbols().size());
  std::vector<int> votes;
  std::vector<int> firsts;
  int winner = -1;
  for (int node = 0; node < cells; node += cells / 4093 + 1) {
    const int label = terrain.componentOf(grid.cellAt(node));
    if (label < 0) continue;
    votes.resize(std::max<std::size_t>(votes.size(), label + 1));
    firsts.resize(votes.size());
    if (votes[label]++ == 0) firsts[label] = node;
    if (winner < 0 || votes[label] > votes[winner]) winner = label;
  }
  if (winner < 0) return std::nullopt;
  return grid.cellAt(firsts[winner]);
}

// Dial's algorithm: no step is cheaper than a bucket is wide, so the order within a bucket does not matter.
// On uniform terrain it takes only the moves of jump point search, about one for each cell. Together these
// make it several times quicker than the best-first loop.
class Flood {
 public:
  explicit Flood(const Terrain& terrain)
      : terrain_(terrain), index_(terrain.grid().width()), perBucket_(1 / snapped(terrain.cheapestCost())) {
    for (int symbol = 0; symbol < 128; ++symbol) {
      // Capping dear ground keeps every step within the ring, and only loosens the bounds.
      // So does taking the cheapest of the cells' own costs for all of them.
      const double ground =
          terrain.grid().ownCosts() ? terrain.cheapestCost() : terrain.grid().legend()[symbol].cost;
      const double cost = std::min(ground, terrain.cheapestCost() * ringSize / 2);
      halfCosts_[0][symbol] = snapped(cost) / 2;
      halfCosts_[1][symbol] = snapped(cost * sqrt2) / 2;
    }
    for (int move = 0; move < 8; ++move) {
      offsets_[move] = index_.nodeOf(moveOffsets[move]);
      arrivalBy_[move] = terrain.isUniform() ? placeInBlock(moveOffsets[move]) : noArrival;
    }
  }

  const std::vector<double>& from(Cell source) {
    costs_.assign(terrain_.grid().symbols().size(), infinity);
    arrivals_.assign(costs_.size(), noArrival);
    costs_[index_.nodeOf(source)] = 0;
    ring_[0].push_back(index_.nodeOf(source));
    for (std::int64_t turn = 0, idle = 0; idle < ringSize; ++turn) {
      std::vector<NodeId>& bucket = ring_[turn % ringSize];
      idle = bucket.empty() ? idle + 1 : 0;
      // NOLINTNEXTLINE(modernize-loop-convert): rounding can add to the bucket while it is read.
      for (std::size_t at = 0; at < bucket.size(); ++at) {
        if (bucketOf(costs_[bucket[at]]) == turn) spread(bucket[at]);
      }
      bucket.clear();
    }
    return costs_;
  }

 private:
  static constexpr int ringSize = 128;

  std::int64_t bucketOf(double cost) const { return static_cast<std::int64_t>(cost * perBucket_); }

  [[gnu::always_inline]] void spread(NodeId node) {
    const char* symbols = terrain_.grid().symbols().data();
    double* costs = costs_.data();
    const double here = costs[node];
    const unsigned block = terrain_.rows().around(index_.cellOf(node));
    for (unsigned moves = moves_[arrivals_[node]][block]; moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      const NodeId next = node + offsets_[move];
      const std::array<double, 128>& halves = halfCosts_[move >> 2];
      const double cost = here + (halves[symbols[node]] + halves[symbols[next]]);
      if (cost >= costs[next]) continue;
      const std::int64_t bucket = bucketOf(cost);
      if (costs[next] * perBucket_ >= static_cast<double>(bucket + 1))
        ring_[bucket & (ringSize - 1)].push_back(next);
      costs[next] = cost;
      arrivals_[next] = arrivalBy_[move];
    }
  }

  const Terrain& terrain_;
  const MoveTable& moves_ = jumpMoves(terrain_.grid().rules());
  CellIndex index_;
  double perBucket_;
  std::array<std::array<double, 128>, 2> halfCosts_{};
  std::array<int, 8> offsets_{};
  std::array<std::vector<NodeId>, ringSize> ring_;
  std::array<std::uint8_t, 8> arrivalBy_{};
  std::vector<std::uint8_t> arrivals_;
  std::vector<double> costs_;
};

}  // namespace

Landmarks::Landmarks(Terrain& terrain, std::size_t bytesTaken)
    : original_(terrain.grid()), checkedStamp_(original_.stamp()) {
  const std::size_t cellCount = original_.symbols().size();
  const std::optional<Cell> first = cellInMainComponent(terrain);
  count_ = first ? landmarkCountFor(cellCount, terrain.isUniform(), bytesTaken) : 0;
  if (!first || count_ == 0) return;
  constexpr std::size_t cacheLine = 64;
  storage_.resize(cellCount * count_ + cacheLine / sizeof(double));
  void* start = storage_.data();
  std::size_t room = bytes();
  costs_ = static_cast<double*>(std::align(cacheLine, room - cacheLine, start, room));
  std::vector<float> toNearest(cellCount, std::numeric_limits<float>::infinity());
  Flood flood(terrain);
  // Each landmark is the cell farthest from those before it.
  for (Cell next = *first; cells_.size() < count_;) {
    const std::vector<double>& costs = flood.from(next);
    std::size_t farthest = original_.indexOf(next);
    float greatest = 0;
    for (std::size_t node = 0; node < cellCount; ++node) {
      const double cost = costs[node] < infinity ? costs[node] : -1;
      costs_[node * count_ + cells_.size()] = cost;
      toNearest[node] = std::min(toNearest[node], static_cast<float>(cost));
      if (toNearest[node] <= greatest) continue;
      greatest = toNearest[node];
      farthest = node;
    }
    cells_.push_back(next);
    next = original_.cellAt(static_cast<int>(farthest));
  }
}

double Landmarks::costFrom(int landmark, Cell cell) const {
  const double cost = original_.contains(cell) ? costs_[original_.indexOf(cell) * count_ + landmark] : -1;
  return cost < 0 ? infinity : cost;
}

double Landmarks::raise(double bound, NodeId from, NodeId to) const {
  const double* here = costs_ + from * count_;
  const double* there = costs_ + to * count_;
  // Sizes compare as their bits do, and the larger of two integers is found without a branch.
  auto largest = std::bit_cast<std::int64_t>(bound);
  for (std::size_t landmark = 0; landmark < count_; ++landmark) {
    largest = std::max(largest, std::bit_cast<std::int64_t>(std::abs(here[landmark] - there[landmark])));
  }
  return std::bit_cast<double>(largest);
}

bool Landmarks::holdFor(const Grid& grid) {
  if (grid.stamp() == checkedStamp_) return true;
  const auto edits = grid.editsSince(checkedStamp_);
  if (!edits) return false;
  for (const Cell cell : *edits) {
    const Tile& now = grid.tile(cell);
    const Tile& then = original_.tile(cell);
    if (now.isOpen() && (!then.isOpen() || grid.costAt(cell) < original_.costAt(cell))) return false;
  }
  checkedStamp_ = grid.stamp();
  return true;
}

}  // namespace headoff
