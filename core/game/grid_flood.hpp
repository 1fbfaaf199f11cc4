#pragma once

#include "search/grid_steps.hpp"

namespace headoff::game {

// What a flood is for.
class FloodGuide {
 public:
  virtual ~FloodGuide() = default;
  // It must be consistent.
  virtual double estimate(Cell /*cell*/) const { return 0; }
  // Hears each cell once its cost is known. True ends the flood.
  virtual bool settle(Cell cell, double cost) = 0;
};

// A search of a grid that has any number of starts and no single goal.
class GridFlood {
 public:
  enum class Direction { outwards, inwards };

  // The terrain must stay as it is until the results have been read. Inwards, costs lead to the starts.
  void begin(const Terrain& terrain, const SearchOptions& options, FloodGuide& guide,
             Direction direction = Direction::outwards);
  void addStart(Cell cell, double cost = 0);
  // True when the guide ended it.
  bool run();

  // A start is its own parent.
  Cell parentOf(Cell cell) const;
  // From a start to a cell that has been reached.
  PathResult pathTo(Cell cell, bool smooths = false) const;
  std::int64_t expanded() const { return loop_.expanded(); }

 private:
  struct Space;

  BestFirst loop_;
  CostModel costModel_;
  CellIndex index_;
  PlainSteps plainSteps_;
  bool isPlain_ = false;
  Direction direction_ = Direction::outwards;
  FloodGuide* guide_ = nullptr;
};

}  // namespace headoff::game
