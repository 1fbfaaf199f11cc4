#include "base/limits.hpp"
#include "boundary.hpp"
#include "scene/generator_format.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"

namespace headoff::wasm {
namespace {

std::string generateMap(const std::string& generator) {
  return guarded([&] {
    const Value written = parseJson(generator, "generator");
    validate(written, generatorParam().required(), "generator", {});
    const Value map = Value::record({{"generator", written}});
    return writeJson(writeMap(map, readMap(map, limits::sceneSide)));
  });
}

std::string describeGenerator() { return writeJson(describe(generatorParam().parts)); }

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::function("generateMap", &generateMap);
  emscripten::function("describeGenerator", &describeGenerator);
}

}  // namespace headoff::wasm
