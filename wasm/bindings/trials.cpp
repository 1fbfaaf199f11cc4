#include "sim/trials.hpp"

#include <memory>

#include "boundary.hpp"
#include "scene/json.hpp"

namespace headoff::wasm {
namespace {

std::unique_ptr<Trials> startTrials(const std::string& scene) {
  return guarded([&] { return std::make_unique<Trials>(parseScene(scene)); });
}

// A negative `seed` asks for the scene as it is written, and a negative `until` for the default.
std::string runTrial(Trials& trials, double seed, double until) {
  return guarded([&] {
    const std::optional<double> limit = until < 0 ? std::nullopt : std::optional(until);
    if (seed < 0) return writeJson(trials.run(std::nullopt, limit));
    return writeJson(trials.run(static_cast<std::uint64_t>(seed), limit));
  });
}

std::string sceneOfTrial(Trials& trials, double seed) {
  return guarded([&] { return writeJson(writeScene(trials.sceneFor(static_cast<std::uint64_t>(seed)))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(trials) {
  emscripten::class_<Trials>("Trials").function("run", &runTrial).function("scene", &sceneOfTrial);
  emscripten::function("startTrials", &startTrials);
}

}  // namespace headoff::wasm
