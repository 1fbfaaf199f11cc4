#include <algorithm>
#include <bit>

#include "pursuit/catch_search.hpp"
#include "search/jump_points.hpp"
#include "search/path_result.hpp"
#include "space/timed_walk.hpp"

namespace headoff {
namespace {

// Smaller maps are searched cell by cell, which is quick enough and shows the search.
constexpr int smallestMapToJumpOn = 64 * 64;

// A node is a cell, at its earliest arrival.
class CellSearch : public CatchSearch {
 public:
  explicit CellSearch(const CatchProblem& problem, int budgetPerNode = 4)
      : CatchSearch(problem, budgetPerNode),
        mobility_(problem.mobility),
        speed_(problem.speed),
        nodeAt_(mobility_.grid()) {}

 protected:
  void begin(Waypoint start) override {
    reach(nodeAt_, {.cell = nearestCell(start.at), .arrival = start.time});
  }

  void reach(CellTable& table, const Node& node) {
    NodeId& known = table.at(node.cell);
    if (beats(node.arrival, known)) {
      addNode(node, known);
    } else {
      decline(known, node.arrival);
    }
  }

  [[gnu::always_inline]] bool beats(double arrival, NodeId known) const {
    return known == noNode || nodes_[known].arrival > arrival + tie;
  }

  virtual void reachSuccessors(NodeId /*id*/, const Node& node) {
    mobility_.forEachStep(node.cell, [&](Cell to, double cost) {
      reach(nodeAt_, {.cell = to, .arrival = node.arrival + cost / speed_});
    });
  }
  virtual std::vector<Cell> everyCellOf(std::vector<Cell> nodes) const { return nodes; }

  Mobility mobility_;
  double speed_;
  CellTable nodeAt_;

 private:
  void expandNode(NodeId id) final {
    const Node node = nodes_[id];
    if (mayCatchFrom(node.cell, node.arrival)) {
      const Vec here = node.cell.centre();
      tryCatch(id, {here, here, 0, node.arrival});
      mobility_.forEachStep(node.cell, [&](Cell to, double cost) {
        tryCatch(id, {here, to.centre(), cost / speed_, node.arrival});
      });
    }
    if (!node.isDeadEnd) reachSuccessors(id, node);
  }

  std::vector<Waypoint> routeTo(NodeId id) const final {
    std::vector<Cell> cells;
    for (; id != noNode; id = parentOf(id)) cells.push_back(nodes_[id].cell);
    std::ranges::reverse(cells);
    const Waypoint start{cells.front().centre(), nodes_.front().arrival};
    return timeWalk(start, everyCellOf(std::move(cells)), mobility_, speed_);
  }
};

// Where walls alone decide which steps are legal, a table of them is several times quicker than Mobility.
class PlainCellSearch : public CellSearch {
 public:
  PlainCellSearch(const CatchProblem& problem, std::shared_ptr<const Terrain> terrain)
      : CellSearch(problem, 2), terrain_(std::move(terrain)) {}

 private:
  void reachSuccessors(NodeId /*id*/, const Node& node) override {
    const Grid& grid = mobility_.grid();
    const auto halfTimeOf = [&, half = 0.5 / speed_](Cell cell) { return grid.costAt(cell) * half; };
    const double leaving = halfTimeOf(node.cell);
    for (unsigned moves = terrain_->legalMoves(node.cell); moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      const Cell to = node.cell + moveOffsets[move];
      const double arrival = node.arrival + (move < 4 ? 1 : sqrt2) * (leaving + halfTimeOf(to));
      const NodeId known = nodeAt_[to];
      if (beats(arrival, known)) {
        addNode({.cell = to, .arrival = arrival}, nodeAt_.at(to));
      } else {
        decline(known, arrival);
      }
    }
  }

  std::shared_ptr<const Terrain> terrain_;
};

// Jump point search scans every cell by one of its shortest paths. So the nodes are the jump points, and as
// dead ends those scanned cells that the target passes.
class JumpSearch : public CellSearch, private SearchObserver {
 public:
  JumpSearch(const CatchProblem& problem, std::shared_ptr<const Terrain> terrain)
      : CellSearch(problem, 16),
        terrain_(std::move(terrain)),
        goal_(*terrain_, {-1, -1}, Heuristic::zero),
        pace_(terrain_->cheapestCost() / problem.speed),
        deadEndAt_(mobility_.grid()),
        passedRows_(mobility_.grid().width(), mobility_.grid().height()),
        passedColumns_(mobility_.grid().height(), mobility_.grid().width()) {
    jumps_.configure(*terrain_, goal_, true, this);
  }

 private:
  void begin(Waypoint start) override {
    timetable().forEachCellPassed([this](Cell cell) {
      passedRows_.set(cell, true);
      passedColumns_.set({cell.y, cell.x}, true);
    });
    CellSearch::begin(start);
  }

  void reachSuccessors(NodeId id, const Node& node) override {
    const CellIndex& cells = goal_.index();
    const NodeId parent = parentOf(id);
    const NodeId parentCell = parent == noNode ? noNode : cells.nodeOf(nodes_[parent].cell);
    jumps_.expand({cells.nodeOf(node.cell), parentCell, 0},
                  [&](NodeId next, double /*cost*/) { reach(nodeAt_, jumpTo(cells.cellOf(next), false)); });
  }

  Node jumpTo(Cell cell, bool isDeadEnd) const {
    const Node& from = nodes_[expanding_];
    const Cell offset = cell - from.cell;
    const double span = mobility_.grid().rules().moves == 8 ? octileDistance({}, offset.centre())
                                                            : std::abs(offset.x) + std::abs(offset.y);
    return {.cell = cell, .isDeadEnd = isDeadEnd, .arrival = from.arrival + span * pace_};
  }

  void onScan(NodeId fromNode, NodeId toNode, bool isJumpPoint) override {
    const Cell from = goal_.index().cellOf(fromNode);
    const Cell offset = goal_.index().cellOf(toNode) - from;
    const Cell step = signOf(offset);
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y)) - (isJumpPoint ? 1 : 0);
    for (int taken = 1; taken <= steps; ++taken) {
      const Cell cell = from + Cell{step.x * taken, step.y * taken};
      const int clear = cellsClear(cell, step);
      if (clear == 0) {
        const Node deadEnd = jumpTo(cell, true);
        if (mayCatchFrom(cell, deadEnd.arrival)) reach(deadEndAt_, deadEnd);
      }
      taken += std::max(clear - 1, 0);
    }
  }

  // At least this many cells in a line, from this one on, are not passed by the target.
  int cellsClear(Cell cell, Cell step) const {
    if (step.x != 0 && step.y != 0) return passedRows_[cell] ? 0 : 1;
    const BitGrid& bits = step.y == 0 ? passedRows_ : passedColumns_;
    const int position = bits.positionOf(step.y == 0 ? cell : Cell{cell.y, cell.x});
    const int clear =
        step.x + step.y > 0 ? std::countr_zero(bits.from(position)) : std::countl_zero(bits.upTo(position));
    return std::min(clear, BitGrid::windowCells);
  }

  std::vector<Cell> everyCellOf(std::vector<Cell> nodes) const override {
    const std::vector<Cell> stops = withBends(nodes, terrain_->grid().rules().moves == 8);
    return PathResult{.status = PathStatus::found, .waypoints = stops}.cells();
  }

  std::shared_ptr<const Terrain> terrain_;
  JumpPoints jumps_;
  GridGoal goal_;  // off the map, so that no scan stops for it
  double pace_;
  CellTable deadEndAt_;
  BitGrid passedRows_;
  BitGrid passedColumns_;
};

}  // namespace

std::unique_ptr<CatchSearch> searchOnOpenRoads(const CatchProblem& problem, TerrainCache& cache) {
  const Grid& grid = problem.mobility.grid();
  if (grid.width() * grid.height() >= smallestMapToJumpOn) {
    const std::shared_ptr<const Terrain> terrain = cache.terrainFor(problem.mobility);
    if (terrain->isPlain() && terrain->canStand(nearestCell(problem.start.at))) {
      if (terrain->isUniform()) return std::make_unique<JumpSearch>(problem, terrain);
      return std::make_unique<PlainCellSearch>(problem, terrain);
    }
  }
  return std::make_unique<CellSearch>(problem);
}

}  // namespace headoff
