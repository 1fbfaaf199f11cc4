#pragma once

#include <optional>
#include <span>
#include <vector>

#include "space/cell_table.hpp"
#include "space/mobility.hpp"
#include "traffic/traffic_state.hpp"

namespace headoff {

// When timed doors let a unit by, for those who heed no other traffic. The doors must outlive it.
class DoorTimes {
 public:
  DoorTimes(const Grid& grid, std::span<const TimedDoor> doors);

  bool empty() const { return doors_.empty(); }
  // Null where there is none. The cell must be on the map.
  const TimedDoor* at(Cell cell) const;
  // The first time from `earliest` at which a step that takes this long may begin. Infinity for never.
  double departure(Cell from, Cell to, double earliest, double duration) const;
  // As timeWalk, with a wait wherever a door is closed. It ends before a step that may never begin.
  std::vector<Waypoint> walk(Waypoint start, const std::vector<Cell>& cells, const Mobility& mobility,
                             double speed) const;

 private:
  std::span<const TimedDoor> doors_;
  std::optional<CellTable> indexAt_;
};

}  // namespace headoff
