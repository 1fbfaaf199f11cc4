#include "c_api/conversions.hpp"

#include "game/checks.hpp"

namespace headoff::c {

static_assert(HEADOFF_HPA == static_cast<int>(Algorithm::hpa));
static_assert(HEADOFF_ZERO == static_cast<int>(Heuristic::zero));
static_assert(HEADOFF_GOAL_BLOCKED == static_cast<int>(PathStatus::goalBlocked));

SearchOptions readSearchOptions(const HeadoffSearchOptions* given, OwnHeuristic* heuristic) {
  if (given == nullptr) return {};
  SearchOptions options{.algorithm = readEnum(given->algorithm, Algorithm::hpa, "options.algorithm"),
                        .heuristic = readEnum(given->heuristic, Heuristic::zero, "options.heuristic"),
                        .weight = given->weight,
                        .partial = given->partial != 0,
                        .size = given->size,
                        .abilities = fromC(given->abilities),
                        .avoid = readList(given->avoid, given->avoid_count, "options.avoid"),
                        .smooth = given->smooth != 0,
                        .caution = given->caution};
  game::checkSearchOptions(options);
  if (given->own_heuristic == nullptr) return options;
  const int algorithm = given->algorithm;
  if (heuristic == nullptr || algorithm == HEADOFF_BFS || algorithm == HEADOFF_DIJKSTRA ||
      algorithm == HEADOFF_JPS) {
    refuse("options.own_heuristic", "would not be called by this search.");
  }
  *heuristic = [guess = given->own_heuristic, context = given->context](Cell cell, Cell goal) {
    return guess(context, toC(cell), toC(goal));
  };
  options.ownHeuristic = heuristic;
  return options;
}

}  // namespace headoff::c

HeadoffSearchOptions headoff_default_search_options(void) {
  const headoff::SearchOptions usual;
  return {.weight = usual.weight,
          .size = usual.size,
          .caution = usual.caution,
          .abilities = headoff::c::noAbilities};
}
