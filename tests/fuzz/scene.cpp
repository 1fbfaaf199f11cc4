// Any text is either refused with an Error, or read as a scene that can be written, read again and started.
#include "scene/scene.hpp"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "scene/json.hpp"
#include "sim/simulation.hpp"

using namespace headoff;

namespace {

// Few enough that the fuzzer spends its time in the reader, and not in searches.
constexpr int mostCells = 1024;
constexpr int ticks = 3;
constexpr std::int64_t searchNodes = 2000;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  std::optional<Scene> scene;
  try {
    scene = parseScene({reinterpret_cast<const char*>(bytes), size});
  } catch (const Error&) {
    return 0;
  }
  if (scene->grid.width() * scene->grid.height() > mostCells) return 0;
  const std::string written = writeJson(writeScene(*scene));
  if (writeJson(writeScene(parseScene(written))) != written) std::abort();

  std::int64_t budget = searchNodes;
  Simulation(*scene).advanceTo(ticks, budget);
  return 0;
}
