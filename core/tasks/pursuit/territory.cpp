#include "tasks/pursuit/territory.hpp"

#include "pursuit/threats.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostCellsTimesAgents = std::size_t{2} * 96 * 96;

}  // namespace

const Numbers& Territory::of(const Stage& stage, const Agent& pursuer, const Agent& target) {
  const Key key{nearestCell(stage.positionOf(pursuer)), nearestCell(stage.positionOf(target)),
                stage.revision()};
  if (key == key_) return cells_;
  key_ = key;
  cells_ = {};
  if (stage.grid().symbols().size() <= mostCellsTimesAgents / stage.agents().size()) {
    cells_ = cellsReachedFirst(chaseStateOf(stage, pursuer, target)).finish();
  }
  return cells_;
}

}  // namespace headoff
