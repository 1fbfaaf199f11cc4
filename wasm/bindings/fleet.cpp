#include "fleet/fleet.hpp"

#include "game/numbers.hpp"
#include "grid.hpp"

namespace headoff::wasm {
namespace {

// wasm/engine/fleet.ts is the other half.
emscripten::val planFleetOn(const emscripten::val& grid) {
  return guarded([&] {
    const GridParts parts = partsOf(grid);
    Arguments arguments;
    const FleetOptions options{arguments.integer(), parts.options->abilities,
                               static_cast<std::int64_t>(arguments.number())};
    std::vector<FleetErrand> errands(arguments.integer());
    for (FleetErrand& errand : errands) errand = {arguments.cell(), arguments.cell()};

    const FleetPlan plan = planFleet(*parts.grid, errands, options);
    Answer answer;
    answer.add(static_cast<int>(plan.status)).add(plan.makespan);
    answer.add(static_cast<double>(plan.sumOfCosts)).add(static_cast<double>(plan.lowerBound));
    answer.add(static_cast<int>(plan.snag.kind)).add(plan.snag.agent).add(plan.snag.other);
    answer.add(static_cast<double>(plan.paths.size()));
    for (const std::vector<Cell>& path : plan.paths) answer.add(path);
    return answer.view();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(fleet) { emscripten::function("planFleet", &planFleetOn); }

}  // namespace headoff::wasm
