#include "sim/occupants.hpp"

#include <algorithm>

#include "sim/stage.hpp"

namespace headoff {
namespace {

constexpr double mereTouch = 1e-9;

KeptGround groundSwept(Vec from, Vec to, double width) {
  const Vec half{width / 2, width / 2};
  return {Vec{std::min(from.x, to.x), std::min(from.y, to.y)} - half,
          Vec{std::max(from.x, to.x), std::max(from.y, to.y)} + half};
}

}  // namespace

KeptGround KeptGround::cellsUnder(Vec from, Vec to, double width) {
  const KeptGround swept = groundSwept(from, to, width - 1e-6);
  return groundSwept(nearestCell(swept.least).centre(), nearestCell(swept.most).centre(), 1);
}

KeptGround KeptGround::of(const Stage& stage, const Agent& agent) {
  const Vec here = stage.positionOf(agent);
  const Vec ahead = agent.plan.nextStop(stage.now()).at;
  if (agent.pose.isBox) return groundSwept(here, ahead, agent.pose.width);
  if (agent.traits().isFreeBody) return cellsUnder(here, ahead, agent.pose.width);
  // A grid walker is placed by its top-left cell.
  const double size = std::max<double>(agent.traits().size, agent.pose.width);
  const Vec toCentre{(size - 1) / 2, (size - 1) / 2};
  return cellsUnder(here + toCentre, ahead + toCentre, size);
}

bool KeptGround::overlaps(const KeptGround& other) const {
  return least.x < other.most.x - mereTouch && other.least.x < most.x - mereTouch &&
         least.y < other.most.y - mereTouch && other.least.y < most.y - mereTouch;
}

const std::vector<KeptGround>& Occupants::all() {
  if (all_) return *all_;
  std::vector<KeptGround>& all = all_.emplace();
  for (const Agent& agent : stage_->agents()) {
    if (stage_->isPresent(agent)) all.push_back(KeptGround::of(*stage_, agent));
  }
  for (const Cloned<System>& system : stage_->systems()) {
    if (system) system->addGroundKept(all);
  }
  return all;
}

bool Occupants::anyIn(const KeptGround& area) {
  return std::ranges::any_of(all(), [&](const KeptGround& kept) { return kept.overlaps(area); });
}

bool Occupants::anyIn(const std::vector<Cell>& cells) {
  if (cells.empty()) return false;
  Vec least = cells.front().centre();
  Vec most = least;
  for (const Cell cell : cells) {
    least = {std::min<double>(least.x, cell.x), std::min<double>(least.y, cell.y)};
    most = {std::max<double>(most.x, cell.x), std::max<double>(most.y, cell.y)};
  }
  const KeptGround bounds = groundSwept(least, most, 1);
  return std::ranges::any_of(all(), [&](const KeptGround& kept) {
    const auto isKept = [&](Cell cell) {
      return kept.overlaps(groundSwept(cell.centre(), cell.centre(), 1));
    };
    return kept.overlaps(bounds) && std::ranges::any_of(cells, isKept);
  });
}

}  // namespace headoff
