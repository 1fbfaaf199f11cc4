#pragma once

#include <vector>

#include "search/options.hpp"
#include "search/path_result.hpp"
#include "search/terrain.hpp"

namespace headoff {

// What one search pays: for steps, for danger, and for straight lines at any angle.
class CostModel {
 public:
  CostModel() = default;
  CostModel(const Terrain& terrain, const SearchOptions& options);

  const Terrain& terrain() const { return *terrain_; }
  bool hasPenalties() const { return caution_ > 0; }
  bool hasExposure() const { return exposed_.width() > 0; }
  double caution() const { return caution_; }
  // What entering this place adds to the search's cost.
  double penalty(Cell place) const { return hasPenalties() ? caution_ * dangerAt(place) : 0; }

  // The cost of the straight line between two centres, or infinity when it cannot be taken. It must cross
  // only safe ground of one cost, by legal steps; through a corner, that means obeying the corner rule.
  double lineCost(Cell from, Cell to) const;

  // These fill in the cost, penalty and waypoints. In the first, each leg follows a row, column or diagonal;
  // in the second, each is a step or a line.
  void describeSteps(const std::vector<Cell>& stops, PathResult& path) const;
  void describeLines(const std::vector<Cell>& stops, PathResult& path) const;

  // Drops the stops that a line can pass by at no more cost.
  std::vector<Cell> smoothed(std::vector<Cell> stops) const;

 private:
  double dangerAt(Cell place) const;
  bool isEven(Cell from, Cell to, double rate) const;
  double singleStepCost(Cell from, Cell to) const;
  double legCost(Cell from, Cell to) const;
  void addStepsUnder(Cell from, Cell to, std::vector<Cell>& steps) const;

  const Terrain* terrain_ = nullptr;
  double caution_ = 0;
  BitGrid exposed_;
};

}  // namespace headoff
