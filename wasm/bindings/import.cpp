#include <string>

#include "boundary.hpp"
#include "scene/json.hpp"
#include "scene/movingai.hpp"

namespace headoff::wasm {
namespace {

std::string movingAiMapAsJson(const std::string& text) {
  return guarded([&] { return writeJson(readMovingAiMap(text)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(import) { emscripten::function("readMovingAiMap", &movingAiMapAsJson); }

}  // namespace headoff::wasm
