#include "sim/latest_search.hpp"

namespace headoff {

Value describeForStepper(const Grid& grid, Cell from, Cell to, const PathResult& path) {
  Value waypoints = Value::list();
  for (const Cell cell : path.waypoints) waypoints.push(grid.indexOf(cell));
  return Value::record({{"width", grid.width()},
                        {"from", grid.indexOf(from)},
                        {"to", grid.indexOf(to)},
                        {"status", static_cast<int>(path.status)},
                        {"cost", path.cost},
                        {"expanded", path.expanded},
                        {"waypoints", waypoints},
                        {"warning", ""},
                        {"landmarks", Value::list()}});
}

}  // namespace headoff
