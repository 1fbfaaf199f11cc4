#include "tasks/code/sandbox.hpp"

#include <algorithm>
#include <cmath>

#include "boundary.hpp"

// wasm/engine/sandbox.ts is the other half of this file.
namespace headoff::wasm {
namespace {

// As wasm/sandbox/inside.js numbers them.
enum class MapQuestion { neighbours, stepX, stepY, stepCost, isWall, distance, cast };

ScriptMap* mapInHand = nullptr;
std::vector<ScriptMap::Step> stepsInHand;

class HostSandbox final : public Sandbox {
 public:
  bool isLoaded() const override { return !emscripten::val::module_property("runScript").isUndefined(); }

  Reply run(const std::string& source, const std::string& json, double work, ScriptMap& map) const override {
    mapInHand = &map;
    stepsInHand.clear();
    const emscripten::val reply = emscripten::val::module_property("runScript")(source, json, work);
    mapInHand = nullptr;
    return {reply["json"].as<std::string>(), reply["work"].as<double>(),
            static_cast<Stop>(reply["stop"].as<int>())};
  }
};

// The numbers are a script's, so they may be anything.
Vec soundPoint(double x, double y) {
  const auto sound = [](double number) { return std::isnan(number) ? -1 : std::clamp(number, -1e8, 1e8); };
  return {sound(x), sound(y)};
}

double askScriptMap(int question, double a, double b, double c, double d) {
  if (mapInHand == nullptr) return 0;
  const Vec from = soundPoint(a, b);
  const Vec to = soundPoint(c, d);
  const bool isStep = a >= 0 && a < static_cast<double>(stepsInHand.size());
  const ScriptMap::Step step = isStep ? stepsInHand[static_cast<std::size_t>(a)] : ScriptMap::Step{};
  switch (static_cast<MapQuestion>(question)) {
    case MapQuestion::neighbours:
      stepsInHand = mapInHand->neighbours(nearestCell(from));
      return static_cast<double>(stepsInHand.size());
    case MapQuestion::stepX:
      return step.cell.x;
    case MapQuestion::stepY:
      return step.cell.y;
    case MapQuestion::stepCost:
      return step.cost;
    case MapQuestion::isWall:
      return mapInHand->isWall(nearestCell(from)) ? 1 : 0;
    case MapQuestion::distance:
      return mapInHand->distance(nearestCell(from), nearestCell(to));
    case MapQuestion::cast:
      return mapInHand->cast(from, to).value_or(-1);
  }
  return 0;
}

const HostSandbox hostSandbox;

}  // namespace

EMSCRIPTEN_BINDINGS(sandbox) {
  Sandbox::present = &hostSandbox;
  emscripten::function("askScriptMap", &askScriptMap);
}

}  // namespace headoff::wasm
