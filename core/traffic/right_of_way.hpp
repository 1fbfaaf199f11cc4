#pragma once

#include <vector>

#include "traffic/reservation_table.hpp"

// Planning by priority: a planner gives way to those with a lower index, and to those who insist.
namespace headoff {

// Whether a planner with the right of way would give way if this one insisted.
bool couldInsist(const TrafficState& traffic, int self);

bool isAnotherStranded(const TrafficState& traffic, int self);

// The planners who must plan again because the mover has set out on this route, in order of index. The table
// must be up to date.
std::vector<int> whoMustGiveWay(const TrafficState& traffic, const ReservationTable& table, int self,
                                const Route& route, const Intent& intent);

}  // namespace headoff
