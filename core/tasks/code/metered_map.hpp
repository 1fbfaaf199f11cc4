#pragma once

#include <map>
#include <vector>

#include "sim/script.hpp"
#include "space/mobility.hpp"

namespace headoff {

// Answers one call's questions, and counts their work. Past its allowance it floods and casts no more.
class MeteredMap final : public ScriptMap {
 public:
  explicit MeteredMap(const Mobility& mobility) : mobility_(mobility) {}

  std::vector<Step> neighbours(Cell cell) override;
  bool isWall(Cell cell) override { return !mobility_.canStand(cell); }
  double distance(Cell from, Cell to) override;
  std::optional<double> cast(Vec from, Vec to) override;

  void allow(double work) { allowance_ = work; }
  double work() const { return work_; }
  const Grid& grid() const { return mobility_.grid(); }
  // The cells whose neighbours were asked for, in order.
  const std::vector<Cell>& expanded() const { return expanded_; }

 private:
  bool pays(double work);

  Mobility mobility_;
  double allowance_ = 0;
  double work_ = 0;
  std::vector<Cell> expanded_;
  std::map<int, std::vector<double>> floods_;  // by the index of their origin
};

}  // namespace headoff
