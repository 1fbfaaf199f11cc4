#include "boundary.hpp"

#include <malloc.h>

#include <new>
#include <utility>

#include "base/error.hpp"
#include "scene/json.hpp"

namespace headoff::wasm {
namespace {

std::string failure;

void remember(const std::string& code, const std::string& field, const std::string& message) {
  failure = writeJson(Value::record({{"code", code}, {"field", field}, {"message", message}}));
}

bool hasFailed() { return !failure.empty(); }
std::string takeFailure() { return std::exchange(failure, {}); }

double bytesInUse() {
#ifdef __EMSCRIPTEN__
  return mallinfo().uordblks;
#else
  return 0;  // clang-tidy reads this file with the host's headers
#endif
}

}  // namespace

void rememberFailure() {
  try {
    throw;
  } catch (const Error& error) {
    remember(error.code(), error.field(), error.what());
  } catch (const std::bad_alloc&) {
    remember("limit", "memory",
             "The engine ran out of memory. Use a smaller map, or dispose of what is not needed.");
  } catch (const std::exception& error) {
    remember("internal", "", std::string("A fault in Headoff itself: ") + error.what());
  }
}

EMSCRIPTEN_BINDINGS(boundary) {
  emscripten::function("hasFailed", &hasFailed);
  emscripten::function("takeFailure", &takeFailure);
  emscripten::function("bytesInUse", &bytesInUse);
}

}  // namespace headoff::wasm
