#include "tasks/scenery/exposure.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "space/sight.hpp"

namespace headoff {

Params exposureParams() {
  return {Param::list("hideFrom", "It keeps out of the cells that these agents can see, where it can.",
                      Param::agent("agent", ""), 32)
              .advanced(),
          Param::number("sightRange", "How far those agents see.", 8, 0, 64, "cells").advanced()};
}

Exposure::Exposure(const Value& validatedTask)
    : enemies_(validatedTask["hideFrom"]), range_(validatedTask["sightRange"].number()) {}

const std::vector<Cell>& Exposure::look(const Stage& stage) {
  const Grid& grid = stage.grid();
  std::vector<Cell> eyes;
  for (const Value& id : enemies_.items()) {
    const Agent* enemy = stage.find(id.text());
    if (enemy != nullptr && stage.isPresent(*enemy)) eyes.push_back(nearestCell(stage.positionOf(*enemy)));
  }
  if (eyes == eyes_ && (eyes.empty() || stamp_ == grid.stamp())) return seen_;
  eyes_ = std::move(eyes);
  stamp_ = grid.stamp();
  seen_.clear();
  for (const Cell eye : eyes_) {
    const std::vector<Cell> visible = visibleCells(grid, eye.centre(), range_);
    seen_.insert(seen_.end(), visible.begin(), visible.end());
  }
  sortAll(seen_, [&](Cell a, Cell b) { return grid.indexOf(a) < grid.indexOf(b); });
  seen_.erase(std::unique(seen_.begin(), seen_.end()), seen_.end());
  drawn_ = seen_;
  return seen_;
}

double Exposure::nextLook(const Stage& stage) const {
  constexpr double secondsBetweenLooks = 0.1;
  const auto mayMove = [&](const Value& id) {
    const Agent* enemy = stage.find(id.text());
    return enemy != nullptr && (enemy->running() || enemy->plan.endTime() > stage.now());
  };
  const std::vector<Value>& ids = enemies_.items();
  return std::any_of(ids.begin(), ids.end(), mayMove) ? stage.now() + secondsBetweenLooks : infinity;
}

void Exposure::draw(Overlay& overlay) const {
  overlay.add(Form::cells, Role::bad, "In an enemy's sight", drawn_);
}

}  // namespace headoff
