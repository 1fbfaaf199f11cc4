#include "boundary.hpp"
#include "scene/comparison.hpp"
#include "scene/json.hpp"
#include "scene/schema.hpp"
#include "sim/report.hpp"

namespace headoff::wasm {
namespace {

std::string checkScene(const std::string& scene) {
  return guarded([&] { return writeJson(writeScene(parseScene(scene))); });
}

std::string runScene(const std::string& scene, double until) {
  return guarded([&] {
    Simulation simulation(parseScene(scene));
    simulation.run(until);
    return writeJson(report(simulation));
  });
}

std::string sceneVariants(const std::string& scene) {
  return guarded([&] {
    Value list = Value::list();
    for (const Variant& variant : variantsOf(parseScene(scene))) {
      list.push(Value::record({{"label", variant.label}, {"scene", writeScene(variant.scene)}}));
    }
    return writeJson(list);
  });
}

int tickOfTime(double time, const std::string& field) {
  return guarded([&] { return tickAt(time, field); });
}

std::string sceneCatalogue() { return writeJson(catalogue(standardRegistry())); }

}  // namespace

EMSCRIPTEN_BINDINGS(scene) {
  emscripten::function("checkScene", &checkScene);
  emscripten::function("runScene", &runScene);
  emscripten::function("sceneVariants", &sceneVariants);
  emscripten::function("tickOfTime", &tickOfTime);
  emscripten::function("sceneCatalogue", &sceneCatalogue);
}

}  // namespace headoff::wasm
