#include <algorithm>
#include <bit>

#include "search/jump_points.hpp"
#include "search/terrain.hpp"
#include "tasks/pursuit/catch_search.hpp"

namespace headoff {
namespace {

// Smaller maps are searched cell by cell, which is quick enough and shows the search.
constexpr int smallestMapToLeapOn = 64 * 64;

// A node is a cell, at its earliest arrival.
class CellSearch : public CatchSearch {
 public:
  explicit CellSearch(const CatchProblem& problem, int budgetPerNode = 4)
      : CatchSearch(problem, budgetPerNode),
        mobility_(problem.mobility),
        speed_(problem.speed),
        nodeAt_(mobility_.grid()) {
    reach(nodeAt_, {nearestCell(problem.start.at), problem.start.time, -1});
  }

 protected:
  struct Node {
    Cell cell;
    double arrival;
    int parent;
    bool leadsOn = true;
  };

  void reach(CellTable& table, const Node& node) {
    int& index = table.at(node.cell);
    if (index >= 0) {
      if (nodes_[index].arrival <= node.arrival + tie) return;
      withdraw(index);
    }
    index = static_cast<int>(nodes_.size());
    nodes_.push_back(node);
    if (node.leadsOn) {
      open(index, node.cell, node.arrival);
    } else {
      openDeadEnd(index, node.cell, node.arrival);
    }
  }

  virtual void reachSuccessors(int index, const Node& node) {
    mobility_.forEachStep(node.cell, [&](Cell to, double cost) {
      reach(nodeAt_, {to, node.arrival + cost / speed_, index});
    });
  }
  virtual std::vector<Cell> everyCellOf(std::vector<Cell> nodes) const { return nodes; }

  Mobility mobility_;
  double speed_;
  CellTable nodeAt_;
  std::vector<Node> nodes_;

 private:
  void expand(int index, const Traffic& /*traffic*/) final {
    const Node node = nodes_[index];
    visit(node.cell);
    if (mayCatchFrom(node.cell, node.arrival)) {
      const Vec here = node.cell.centre();
      tryCatch(index, {here, here, 0, node.arrival});
      mobility_.forEachStep(node.cell, [&](Cell to, double cost) {
        tryCatch(index, {here, to.centre(), cost / speed_, node.arrival});
      });
    }
    if (node.leadsOn) reachSuccessors(index, node);
  }

  std::vector<Waypoint> routeTo(int index) const final {
    std::vector<Cell> cells;
    for (; index >= 0; index = nodes_[index].parent) cells.push_back(nodes_[index].cell);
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
  void reachSuccessors(int index, const Node& node) override {
    const Grid& grid = mobility_.grid();
    const auto halfTimeOf = [&, half = 0.5 / speed_](Cell cell) {
      return grid.legend()[grid.symbol(cell)].cost * half;
    };
    const double leaving = halfTimeOf(node.cell);
    for (unsigned moves = terrain_->legalMoves(node.cell); moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      const Cell to = node.cell + moveOffsets[move];
      const double arrival = node.arrival + (move < 4 ? 1 : sqrt2) * (leaving + halfTimeOf(to));
      const int known = nodeAt_[to];
      if (known < 0 || nodes_[known].arrival > arrival + tie) reach(nodeAt_, {to, arrival, index});
    }
  }

  std::shared_ptr<const Terrain> terrain_;
};

// What leaping needs to know of a map, kept from one search to the next.
struct LeapingGround {
  std::shared_ptr<Terrain> terrain;
  JumpPoints jumps;
};

// Jump point search scans every cell by one of its shortest paths. So the nodes are the jump points, and as
// dead ends those scanned cells that the target passes.
class LeapSearch : public CellSearch, private SearchObserver {
 public:
  LeapSearch(const CatchProblem& problem, LeapingGround& ground)
      : CellSearch(problem, 16),
        terrain_(ground.terrain),
        jumps_(&ground.jumps),
        goal_(*terrain_, {-1, -1}, Heuristic::zero),
        pace_(terrain_->cheapestCost() / problem.speed),
        deadEndAt_(mobility_.grid()),
        passedRows_(mobility_.grid().width(), mobility_.grid().height()),
        passedColumns_(mobility_.grid().height(), mobility_.grid().width()) {
    for (const Cell cell : timetable().cellsPassed()) {
      passedRows_.set(cell, true);
      passedColumns_.set({cell.y, cell.x}, true);
    }
  }

 private:
  void reachSuccessors(int index, const Node& node) override {
    leaper_ = index;
    const CellIndex& cells = goal_.index();
    const NodeId parent = node.parent < 0 ? noNode : cells.nodeOf(nodes_[node.parent].cell);
    jumps_->configure(*terrain_, goal_, true, this);
    jumps_->expand({cells.nodeOf(node.cell), parent, 0},
                   [&](NodeId next, double /*cost*/) { reach(nodeAt_, leapTo(cells.cellOf(next), true)); });
  }

  Node leapTo(Cell cell, bool leadsOn) const {
    const Node& from = nodes_[leaper_];
    const Cell offset = cell - from.cell;
    const double span = mobility_.grid().rules().moves == 8 ? octileDistance({}, offset.centre())
                                                            : std::abs(offset.x) + std::abs(offset.y);
    return {cell, from.arrival + span * pace_, leaper_, leadsOn};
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
        const Node deadEnd = leapTo(cell, false);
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
    return PathResult{.status = PathStatus::found, .waypoints = jumps_->withBends(nodes)}.cells();
  }

  std::shared_ptr<Terrain> terrain_;
  JumpPoints* jumps_;
  GridGoal goal_;  // off the map, so that no scan stops for it
  double pace_;
  CellTable deadEndAt_;
  BitGrid passedRows_;
  BitGrid passedColumns_;
  int leaper_ = 0;  // the node being expanded
};

}  // namespace

std::unique_ptr<CatchSearch> searchOnOpenRoads(const Stage& stage, const CatchProblem& problem) {
  const Grid& grid = problem.mobility.grid();
  if (grid.width() * grid.height() >= smallestMapToLeapOn) {
    auto& ground = stage.scratch<LeapingGround>();
    const Abilities& abilities = problem.mobility.abilities();
    if (!ground.terrain || &ground.terrain->grid() != &grid ||
        ground.terrain->mobility().abilities() != abilities) {
      ground.terrain = std::make_shared<Terrain>(grid, abilities, 1);
    }
    ground.terrain->refresh();
    if (ground.terrain->isPlain() && ground.terrain->canStand(nearestCell(problem.start.at))) {
      if (ground.terrain->isUniform()) return std::make_unique<LeapSearch>(problem, ground);
      return std::make_unique<PlainCellSearch>(problem, ground.terrain);
    }
  }
  return std::make_unique<CellSearch>(problem);
}

}  // namespace headoff
