#pragma once

#include <optional>
#include <vector>

#include "search/grid_metric.hpp"
#include "search/prepared/corner_graph.hpp"

namespace headoff::prepared {

// A simple subgoal graph (after Uras and Koenig), on uniform terrain and under any rule of moves.
// The subgoals are the cells at which a wall can force a path to turn, numbered row by row. Two cells are
// linked when all the shortest ways between them on an empty map are open, and pass no subgoal.
class Subgoals {
 public:
  explicit Subgoals(const Terrain& terrain);

  // Nothing when there are too many subgoals or links to be worth contracting.
  std::optional<CornerGraph> graph() const;
  // Replaces what `links` held with those of an open cell. A subgoal's only link is to itself.
  void findEntrances(Cell cell, std::vector<Edge>& links) const;
  // Whether the leading moves and then the straight ones get there.
  bool isDirect(Cell from, Cell to) const;

  bool hasDiagonals() const { return hasDiagonals_; }
  std::size_t bytes() const;

 private:
  std::uint64_t subgoalsIn(int y, int word) const { return open_.row(y)[word] & ~plainRows_.row(y)[word]; }
  NodeId subgoalAt(Cell cell) const;
  bool canStep(Cell from, int move) const {
    return ((*moves_)[noArrival][open_.around(from)] >> move & 1) != 0;
  }
  Corner cornerAt(Cell cell) const;
  void addLink(Cell from, Cell to, std::vector<Edge>& links) const;
  void linkIfOpen(Cell from, Cell to, std::vector<Edge>& links) const;
  int scan(Cell from, Cell move, std::vector<Edge>& links) const;
  template <int Dx, int Dy>
  void sweep(Cell from, int firstReach, int secondReach, std::vector<Edge>& links) const;
  void findLinks(Cell from, bool onlyOnward, std::vector<Edge>& links) const;

  const MoveTable* moves_;
  const MoveTable* freshMoves_;
  bool hasDiagonals_;
  BitGrid open_;
  BitGrid plainRows_;  // the open cells that are no subgoals
  BitGrid plainColumns_;
  int count_ = 0;
  std::vector<NodeId> countsBefore_;  // of subgoals, for each word of each row
};

}  // namespace headoff::prepared
