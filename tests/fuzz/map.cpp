// Any text is either refused with an Error, or read as a map that survives being written and read again.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/movingai.hpp"

using namespace headoff;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  Value map;
  try {
    map = readMovingAiMap({reinterpret_cast<const char*>(bytes), size});
  } catch (const Error&) {
    return 0;
  }
  const Grid grid = readMap(map, limits::gridSide);
  const Grid again = readMap(parseJson(writeJson(writeMap(map, grid))), limits::gridSide);
  if (!(again == grid)) std::abort();
  return 0;
}
