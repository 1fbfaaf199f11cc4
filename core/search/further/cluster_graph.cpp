#include "search/further/cluster_graph.hpp"

#include <algorithm>

namespace headoff {
namespace {

// An opening at least this wide has an entrance at each end, and a narrower one has one in its middle.
constexpr int wideOpening = 6;
// A diagonal crossing needs no entrance if two straight steps replace it at no more than this many times its
// cost. On even ground they cost 1.41 times as much.
constexpr double dearestReplacement = 1.5;
constexpr std::size_t mostCostsKept = std::size_t{1} << 23;

void addEntrance(const GridProblem& problem, Cluster& cluster, Cell inside, Cell outside) {
  Cluster::Entrance& entrance = cluster.entrances[problem.nodeOf(inside)];
  const double cost = problem.stepCost(inside, outside);
  if (cost < infinity) entrance.crossings.push_back({problem.nodeOf(outside), cost});
}

bool isCrossable(const GridProblem& problem, Cell a, Cell b) {
  return problem.stepCost(a, b) < infinity || problem.stepCost(b, a) < infinity;
}

// Whether one can move freely between the two crossings, on both sides of the border, and they cost the same.
bool areOneOpening(const GridProblem& problem, Cell a, Cell b, Cell outwards) {
  const auto isTwoWay = [&](Cell one, Cell other) {
    return problem.stepCost(one, other) < infinity && problem.stepCost(other, one) < infinity;
  };
  return isTwoWay(a, b) && isTwoWay(a + outwards, b + outwards) &&
         problem.stepCost(a, a + outwards) == problem.stepCost(b, b + outwards) &&
         problem.stepCost(a + outwards, a) == problem.stepCost(b + outwards, b);
}

// The cluster on the other side goes the same way along the border, and so picks the same places.
void addOpenings(const GridProblem& problem, Cluster& cluster, const std::vector<Cell>& border,
                 Cell outwards) {
  const int length = static_cast<int>(border.size());
  const auto addAt = [&](int place) {
    addEntrance(problem, cluster, border[place], border[place] + outwards);
  };
  for (int first = 0, last = 0; first < length; first = ++last) {
    if (!isCrossable(problem, border[first], border[first] + outwards)) continue;
    while (last + 1 < length && areOneOpening(problem, border[last], border[last + 1], outwards)) ++last;
    if (last - first + 1 < wideOpening) {
      addAt((first + last) / 2);
    } else {
      addAt(first);
      addAt(last);
    }
  }
}

bool isNeededDiagonal(const GridProblem& problem, Cell from, Cell to) {
  const double direct = problem.stepCost(from, to);
  if (direct == infinity) return false;
  const auto through = [&](Cell side) { return problem.stepCost(from, side) + problem.stepCost(side, to); };
  return std::min(through({from.x, to.y}), through({to.x, from.y})) > dearestReplacement * direct;
}

void addDiagonals(const GridProblem& problem, Cluster& cluster, Cell inside) {
  for (int move = 4; move < problem.terrain().grid().rules().moves; ++move) {
    const Cell outside = inside + moveOffsets[move];
    if (cluster.box.contains(outside)) continue;
    if (isNeededDiagonal(problem, inside, outside) || isNeededDiagonal(problem, outside, inside)) {
      addEntrance(problem, cluster, inside, outside);
    }
  }
}

void findEntrances(const GridProblem& problem, Cluster& cluster) {
  const CellBox& box = cluster.box;
  std::array<std::vector<Cell>, 4> borders;  // in the order of moveOffsets
  for (int y = box.first.y; y <= box.last.y; ++y) {
    for (int x = box.first.x; x <= box.last.x; ++x) {
      const Cell cell{x, y};
      bool isOnBorder = false;
      for (int move = 0; move < 4; ++move) {
        if (box.contains(cell + moveOffsets[move])) continue;
        borders[move].push_back(cell);
        isOnBorder = true;
      }
      if (isOnBorder) addDiagonals(problem, cluster, cell);
    }
  }
  for (int move = 0; move < 4; ++move) addOpenings(problem, cluster, borders[move], moveOffsets[move]);
}

}  // namespace

void ClusterGraph::suit(const GridProblem& problem) {
  const SearchOptions& options = problem.options();
  const Grid& grid = problem.terrain().grid();
  SearchOptions unit{.size = options.size,
                     .abilities = options.abilities,
                     .caution = options.caution,
                     .exposed = options.exposed,
                     .clusterSize = options.clusterSize};
  const bool mayKeep = options.avoid.empty() && unit == unit_ && costsHeld_ <= mostCostsKept;
  const auto edits = stamp_ && mayKeep ? grid.editsSince(*stamp_) : std::nullopt;
  unit_ = std::move(unit);
  stamp_ = options.avoid.empty() ? std::optional(grid.stamp()) : std::nullopt;
  if (edits) {
    for (const Cell edited : *edits) dropNear(problem, edited);
  } else {
    clusters_.clear();
    costsHeld_ = 0;
  }
}

void ClusterGraph::dropNear(const GridProblem& problem, Cell edited) {
  // A cluster depends on the places one step outside it, and a place on all the cells that the unit covers.
  const Cell first = boxAround(problem, edited - Cell{unit_.size, unit_.size}).first;
  const Cell last = boxAround(problem, edited + Cell{1, 1}).first;
  for (int y = first.y; y <= last.y; y += unit_.clusterSize) {
    for (int x = first.x; x <= last.x; x += unit_.clusterSize) clusters_.erase(problem.nodeOf({x, y}));
  }
}

CellBox ClusterGraph::boxAround(const GridProblem& problem, Cell cell) const {
  const Grid& grid = problem.terrain().grid();
  const int side = unit_.clusterSize;
  const Cell first{std::clamp(cell.x, 0, grid.width() - 1) / side * side,
                   std::clamp(cell.y, 0, grid.height() - 1) / side * side};
  return {first, {std::min(first.x + side, grid.width()) - 1, std::min(first.y + side, grid.height()) - 1}};
}

Cluster& ClusterGraph::clusterAround(const GridProblem& problem, Cell cell) {
  const CellBox box = boxAround(problem, cell);
  const auto [entry, isNew] = clusters_.try_emplace(problem.nodeOf(box.first));
  Cluster& cluster = entry->second;
  if (!isNew) return cluster;
  cluster.box = box;
  findEntrances(problem, cluster);
  costsHeld_ += cluster.entrances.size() * cluster.entrances.size();
  return cluster;
}

}  // namespace headoff
