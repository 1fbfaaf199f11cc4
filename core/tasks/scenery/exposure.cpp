#include "tasks/scenery/exposure.hpp"

#include <algorithm>

#include "space/vision.hpp"

namespace headoff {

Params exposureParams() {
  return {Param::list("hideFrom", "It keeps out of the cells that these agents can see, where it can.",
                      Param::agent("agent", ""), 32)
              .advanced(),
          Param::number("sightRange", "How far those agents see.", 8, 0, 64, "cells").advanced()};
}

Exposure::Exposure(const Value& validatedTask) : range_(validatedTask["sightRange"].number()) {
  for (const Value& id : validatedTask["hideFrom"].items()) enemies_.push_back(id.text());
}

Request<> Exposure::update(const Stage& stage) {
  std::vector<Cell> eyes;
  for (const std::string& id : enemies_) {
    const Agent* enemy = stage.find(id);
    if (enemy != nullptr && stage.isPresent(*enemy)) eyes.push_back(nearestCell(stage.positionOf(*enemy)));
  }
  const bool isSameView = eyes.empty() || stamp_ == stage.grid().stamp();
  if (eyes == eyes_ && isSameView) co_return {};
  seen_ = co_await cellsSeenFrom(stage.grid(), eyes, range_);
  eyes_ = std::move(eyes);
  stamp_ = stage.grid().stamp();
  drawn_ = seen_;
  co_return {};
}

double Exposure::nextLook(const Stage& stage) const {
  constexpr double secondsBetweenLooks = 0.1;
  const auto mayMove = [&](const std::string& id) {
    const Agent* enemy = stage.find(id);
    return enemy != nullptr && (enemy->running() || enemy->plan.endTime() > stage.now());
  };
  const bool anyMayMove = std::any_of(enemies_.begin(), enemies_.end(), mayMove);
  return anyMayMove ? stage.now() + secondsBetweenLooks : infinity;
}

void Exposure::draw(Overlay& overlay) const {
  overlay.add(Form::cells, Role::bad, "In an enemy's sight", drawn_);
}

}  // namespace headoff
