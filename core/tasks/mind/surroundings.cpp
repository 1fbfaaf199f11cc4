#include "tasks/mind/surroundings.hpp"

#include "search/best_first.hpp"

namespace headoff {
namespace {

struct Neighbourhood {
  Mobility mobility;
  double greatestCost;
  std::vector<NearbyCell> found;

  static double estimate(NodeId /*node*/) { return 0; }
  // Cheap roads could put a whole map within the cost, and this search is not spread over frames.
  bool isGoal(NodeId /*node*/) const { return found.size() >= 10000; }

  void expand(Expansion from, auto reach) {
    const Grid& grid = mobility.grid();
    const Cell cell = grid.cellAt(static_cast<int>(from.node));
    found.push_back({cell, from.cost});
    mobility.forEachStep(cell, [&](Cell next, double cost) {
      if (from.cost + cost <= greatestCost) reach(grid.indexOf(next), from.cost + cost);
    });
  }
};

}  // namespace

std::vector<NearbyCell> surroundingsOf(const Actor& actor, double greatestCost) {
  Neighbourhood space{actor.stage.mobilityOf(actor.self), greatestCost};
  const Cell here = nearestCell(actor.self.plan.nextStop(actor.stage.now()).at);
  if (!space.mobility.canStand(here)) return {};
  BestFirst search;
  search.run(space, actor.stage.grid().indexOf(here));
  actor.stage.countSearchAtOnce(actor.self, search.expanded());
  return std::move(space.found);
}

}  // namespace headoff
