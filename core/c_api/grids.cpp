#include <utility>

#include "base/limits.hpp"
#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"
#include "game/checks.hpp"

using namespace headoff;
using namespace headoff::c;

namespace {

struct SearchObject : Object {
  explicit SearchObject(std::shared_ptr<GridObject> grid) : map(std::move(grid)), finder(map->grid) {}

  std::shared_ptr<GridObject> map;
  PathFinder finder;
  Cell from;
  Cell to;
  OwnHeuristic heuristic;
  SearchOptions options;
  bool hasBegun = false;
};

struct FieldObject : Object {
  explicit FieldObject(game::Flow made) : flow(std::move(made)) {}
  game::Flow flow;
};

Cell cellOn(const GridObject& map, HeadoffCell cell, const char* field) {
  game::checkCell(map.grid, fromC(cell), field);
  return fromC(cell);
}

void writeGridPath(const PathResult& found, HeadoffPath* path, HeadoffCell* waypoints, int capacity) {
  writePath(found.status, found.cost, found.expanded, found.waypoints, path, waypoints, capacity);
}

}  // namespace

HeadoffStatus headoff_grid_create(int32_t width, int32_t height, const char* tiles, int32_t moves,
                                  int32_t corners, HeadoffHandle* grid) {
  return guarded([&] {
    checkMapSize(width, height, limits::gridSide, "map");
    if (moves != 4 && moves != 8) refuse("moves", "must be 4 or 8.");
    const std::span<const char> symbols = spanOf(tiles, std::int64_t{width} * height, "tiles");
    const MoveRules rules{moves, readEnum(corners, Corners::always, "corners")};
    publish(std::make_shared<GridObject>(Grid(width, height, {symbols.begin(), symbols.end()}, rules)), grid);
  });
}

HeadoffStatus headoff_grid_set(HeadoffHandle grid, HeadoffCell cell, char tile) {
  return guarded([&] { idle<GridObject>(grid, "grid")->grid.set(fromC(cell), tile); });
}

HeadoffStatus headoff_grid_set_costs(HeadoffHandle grid, const float* costs, int32_t count) {
  return guarded([&] { idle<GridObject>(grid, "grid")->grid.setCosts(spanOf(costs, count, "costs")); });
}

HeadoffStatus headoff_grid_find_path(HeadoffHandle grid, HeadoffCell from, HeadoffCell to,
                                     const HeadoffSearchOptions* options, HeadoffPath* path,
                                     HeadoffCell* waypoints, int32_t capacity) {
  return guarded([&] {
    const auto map = idle<GridObject>(grid, "grid");
    OwnHeuristic heuristic;
    const SearchOptions chosen = readSearchOptions(options, &heuristic);
    const CallingBack calling(*map);
    const PathResult found =
        map->queries.finder().find(cellOn(*map, from, "from"), cellOn(*map, to, "to"), chosen);
    writeGridPath(found, path, waypoints, capacity);
  });
}

HeadoffStatus headoff_grid_begin_path(HeadoffHandle grid, HeadoffCell from, HeadoffCell to,
                                      const HeadoffSearchOptions* options, HeadoffHandle* search) {
  return guarded([&] {
    const auto map = idle<GridObject>(grid, "grid");
    auto made = std::make_shared<SearchObject>(map);
    made->finder.shareWith(map->queries.finder());
    made->from = cellOn(*map, from, "from");
    made->to = cellOn(*map, to, "to");
    made->options = readSearchOptions(options, &made->heuristic);
    publish(std::move(made), search);
  });
}

HeadoffStatus headoff_search_advance(HeadoffHandle search, int64_t nodes, HeadoffPath* path,
                                     HeadoffCell* waypoints, int32_t capacity) {
  return guarded([&] {
    const auto own = live<SearchObject>(search, "search");
    checkIdle(*own->map, "grid");
    if (nodes < 0) refuse("nodes", "must be a number from 0 up.");
    const CallingBack calling(*own->map);
    // After a heuristic has failed, it starts again.
    if (!std::exchange(own->hasBegun, false)) own->finder.begin(own->from, own->to, own->options);
    std::int64_t budget = nodes;
    const bool hasEnded = own->finder.advance(budget);
    own->hasBegun = true;
    if (hasEnded) return writeGridPath(own->finder.result(), path, waypoints, capacity);
    put(path, {HEADOFF_SEARCHING, 0, infinity, 0});
  });
}

HeadoffStatus headoff_grid_find_nearest(HeadoffHandle grid, HeadoffCell from, const HeadoffCell* goals,
                                        int32_t goalCount, const HeadoffSearchOptions* options, int32_t* goal,
                                        HeadoffPath* path, HeadoffCell* waypoints, int32_t capacity) {
  return guarded([&] {
    const auto map = idle<GridObject>(grid, "grid");
    const game::NearestGoal nearest = map->queries.findNearest(
        fromC(from), readList(goals, goalCount, "goals"), readSearchOptions(options));
    put(goal, nearest.goal);
    writeGridPath(nearest.path, path, waypoints, capacity);
  });
}

HeadoffStatus headoff_grid_reachable(HeadoffHandle grid, HeadoffCell from, double maxCost,
                                     const HeadoffSearchOptions* options, int32_t* count, HeadoffCell* cells,
                                     double* costs, int32_t capacity) {
  return guarded([&] {
    const auto map = idle<GridObject>(grid, "grid");
    const game::Range range = map->queries.reachable(fromC(from), maxCost, readSearchOptions(options));
    put(count, static_cast<int>(range.cells.size()));
    // The start of both lists is written, also when they do not fit.
    if (costs != nullptr && cells != nullptr) {
      std::copy_n(range.costs.begin(), std::min<std::ptrdiff_t>(std::ssize(range.costs), capacity), costs);
    }
    writeList(range.cells, cells, capacity);
    writeList(range.costs, costs, capacity);
  });
}

HeadoffStatus headoff_grid_flow_field(HeadoffHandle grid, const HeadoffCell* goals, int32_t goalCount,
                                      double maxCost, const HeadoffSearchOptions* options,
                                      HeadoffHandle* field) {
  return guarded([&] {
    const auto map = idle<GridObject>(grid, "grid");
    game::Flow flow =
        map->queries.flowField(readList(goals, goalCount, "goals"), maxCost, readSearchOptions(options));
    publish(std::make_shared<FieldObject>(std::move(flow)), field);
  });
}

HeadoffStatus headoff_field_at(HeadoffHandle field, HeadoffCell cell, double* cost, HeadoffCell* step) {
  return guarded([&] {
    const game::Flow::Entry entry = live<FieldObject>(field, "field")->flow.at(fromC(cell));
    put(cost, entry.cost);
    put(step, toC(entry.step));
  });
}

HeadoffStatus headoff_grid_can_see(HeadoffHandle grid, HeadoffCell a, HeadoffCell b, int32_t* sees) {
  return guarded(
      [&] { put(sees, game::canSee(live<GridObject>(grid, "grid")->grid, fromC(a), fromC(b)) ? 1 : 0); });
}

HeadoffStatus headoff_grid_visible_from(HeadoffHandle grid, HeadoffCell eye, double range, HeadoffVec facing,
                                        double degrees, int32_t* count, HeadoffCell* cells,
                                        int32_t capacity) {
  return guarded([&] {
    const game::View view{range, fromC(facing), degrees};
    const std::vector<Cell> seen = game::visibleFrom(live<GridObject>(grid, "grid")->grid, fromC(eye), view);
    put(count, static_cast<int>(seen.size()));
    writeList(seen, cells, capacity);
  });
}
