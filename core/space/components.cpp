#include "space/components.hpp"

#include <algorithm>
#include <array>

namespace headoff {
namespace {

// How many runs of the row start at or before this cell.
int runsUpTo(const BitGrid& cells, Cell cell) {
  if (cell.x < 0) return 0;
  const std::uint64_t* words = cells.row(cell.y);
  int runs = 0;
  for (int word = 0; word <= cell.x >> 6; ++word) {
    std::uint64_t starts = words[word] & ~(words[word] << 1 | words[word - 1] >> 63);
    if (word == cell.x >> 6) starts <<= 63 - (cell.x & 63);
    runs += std::popcount(starts);
  }
  return runs;
}

// Each run's first cell, and then the cell after its last.
void findRunEdges(const BitGrid& cells, int y, std::vector<int>& edges) {
  edges.clear();
  const std::uint64_t* words = cells.row(y);
  for (int word = 0; word <= cells.wordsPerRow(); ++word) {
    std::uint64_t changes = words[word] ^ (words[word] << 1 | words[word - 1] >> 63);
    for (; changes != 0; changes &= changes - 1) edges.push_back(word * 64 + std::countr_zero(changes));
  }
}

std::uint64_t widened(std::uint64_t bits) { return bits | bits << 1 | bits >> 1; }

}  // namespace

int Components::newLabel() {
  parents_.push_back(static_cast<int>(parents_.size()));
  return parents_.back();
}

int Components::rootOf(int label) {
  while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
  return label;
}

int Components::join(int a, int b) {
  a = rootOf(a);
  b = rootOf(b);
  return parents_[std::max(a, b)] = std::min(a, b);
}

void Components::labelRow(int y, const std::vector<int>& above, const std::vector<int>& edges) {
  const int slack = diagonal_ ? 1 : 0;
  runLabels_[y].resize(edges.size() / 2);
  std::size_t first = 0;
  for (std::size_t run = 0; run < edges.size(); run += 2) {
    while (first < above.size() && above[first + 1] + slack <= edges[run]) first += 2;
    int label = -1;
    for (std::size_t other = first; other < above.size() && above[other] < edges[run + 1] + slack;
         other += 2) {
      const int touched = runLabels_[y - 1][other / 2];
      label = label < 0 ? touched : join(label, touched);
    }
    runLabels_[y][run / 2] = label < 0 ? newLabel() : label;
  }
}

bool Components::advanceLabelling(const BitGrid& cells, std::int64_t& budget) {
  constexpr int edgesInANodesTime = 16;
  if (isCurrent_) return true;
  std::vector<int> above;
  std::vector<int> edges;
  if (rowsLabelled_ == 0) {
    parents_.clear();
    runLabels_.resize(cells.height());
  } else {
    findRunEdges(cells, rowsLabelled_ - 1, above);
  }
  for (; rowsLabelled_ < cells.height(); above.swap(edges)) {
    if (budget <= 0) return false;
    findRunEdges(cells, rowsLabelled_, edges);
    labelRow(rowsLabelled_++, above, edges);
    budget -= 1 + std::ssize(edges) / edgesInANodesTime;
  }
  rowsLabelled_ = 0;
  isCurrent_ = true;
  ++labellings_;
  return true;
}

int Components::labelOf(const BitGrid& cells, Cell cell) {
  if (!cells[cell]) return -1;
  std::int64_t endless = INT64_MAX;
  if (!isCurrent_) advanceLabelling(cells, endless);
  return rootOf(runLabels_[cell.y][runsUpTo(cells, cell) - 1]);
}

std::vector<Cell> Components::nearestTo(const BitGrid& cells, int label, Cell target) {
  std::vector<Cell> nearest;
  double least = infinity;
  std::vector<int> edges;
  const int middle = std::clamp(target.y, 0, cells.height() - 1);
  // Rows are taken outwards from the target's, on alternate sides.
  for (int turn = 0; turn < 2 * cells.height(); ++turn) {
    const int y = middle + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
    const double rise = static_cast<double>(y) - target.y;
    if (y < 0 || y >= cells.height() || rise * rise > least) continue;
    findRunEdges(cells, y, edges);
    for (std::size_t run = 0; run < edges.size(); run += 2) {
      const Cell cell{std::clamp(target.x, edges[run], edges[run + 1] - 1), y};
      const Vec gap = cell.centre() - target.centre();
      if (dot(gap, gap) > least || rootOf(runLabels_[y][run / 2]) != label) continue;
      if (dot(gap, gap) < least) nearest.clear();
      least = dot(gap, gap);
      nearest.push_back(cell);
    }
  }
  return nearest;
}

void Components::noteFlip(const BitGrid& cells, Cell cell) {
  rowsLabelled_ = 0;
  if (!isCurrent_) return;
  if (cells[cell]) {
    noteOpened(cells, cell);
  } else {
    noteBlocked(cells, cell);
  }
}

void Components::noteOpened(const BitGrid& cells, Cell cell) {
  std::vector<int>& labels = runLabels_[cell.y];
  const int run = runsUpTo(cells, cell) - 1;
  const bool left = cells[{cell.x - 1, cell.y}];
  const bool right = cells[{cell.x + 1, cell.y}];
  if (left && right) {
    join(labels[run], labels[run + 1]);
    labels.erase(labels.begin() + run + 1);
  } else if (!left && !right) {
    labels.insert(labels.begin() + run, newLabel());
  }
  const int slack = diagonal_ ? 1 : 0;
  for (const int y : {cell.y - 1, cell.y + 1}) {
    for (int x = cell.x - slack; x <= cell.x + slack; ++x) {
      if (cells[{x, y}]) join(labels[run], labelOf(cells, {x, y}));
    }
  }
}

void Components::noteBlocked(const BitGrid& cells, Cell cell) {
  std::vector<int>& labels = runLabels_[cell.y];
  const int runsBefore = runsUpTo(cells, cell);
  const bool left = cells[{cell.x - 1, cell.y}];
  const bool right = cells[{cell.x + 1, cell.y}];
  if (left && right) {
    const int shared = labels[runsBefore - 1];
    labels.insert(labels.begin() + runsBefore, shared);
  } else if (!left && !right) {
    labels.erase(labels.begin() + runsBefore);
  }
  isCurrent_ = neighboursStillMeet(cells, cell);
}

// Floods a window around the cell from one of its neighbours, until it has reached all the others.
bool Components::neighboursStillMeet(const BitGrid& cells, Cell cell) const {
  constexpr int reach = 27;
  constexpr int middle = reach + 1;
  using Window = std::array<std::uint64_t, 2 * middle + 1>;
  Window open{};
  for (int y = std::max(0, cell.y - reach); y <= std::min(cells.height() - 1, cell.y + reach); ++y) {
    open[y - cell.y + middle] = cells.from(cells.positionOf({cell.x - reach, y}));
  }
  const std::uint64_t column = 1ULL << reach;
  const auto neighboursIn = [&](int row) {
    return open[row] & (diagonal_ || row == middle ? widened(column) : column);
  };
  Window flood{};
  for (int row = middle - 1; row <= middle + 1; ++row) {
    const std::uint64_t neighbours = neighboursIn(row);
    flood[row] = neighbours & (0 - neighbours);
    if (neighbours != 0) break;
  }
  for (bool grew = true; grew;) {
    const auto reachedAll = [&](int row) { return (neighboursIn(row) & ~flood[row]) == 0; };
    if (reachedAll(middle - 1) && reachedAll(middle) && reachedAll(middle + 1)) return true;
    grew = false;
    for (int row = 1; row < 2 * middle; ++row) {
      const std::uint64_t beside = flood[row - 1] | flood[row + 1];
      const std::uint64_t next = (widened(flood[row]) | (diagonal_ ? widened(beside) : beside)) & open[row];
      grew |= next != flood[row];
      flood[row] = next;
    }
  }
  return false;
}

}  // namespace headoff
