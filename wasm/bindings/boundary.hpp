#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstddef>
#include <string>

namespace headoff {
class Stage;
}

namespace headoff::wasm {

// The present state of a live run, given its handle.
const Stage& stageOf(const emscripten::val& run);

// Exceptions must not cross into JavaScript. This keeps the one being handled for the facade to collect.
void rememberFailure();

// Runs a binding's body. After a failure it returns an empty result, and the facade's `checked` throws.
template <class Body>
auto guarded(Body body) -> decltype(body()) {
  try {
    return body();
  } catch (...) {
    rememberFailure();
    return decltype(body())();
  }
}

// A typed array over engine memory. It is valid only until the next engine call.
template <class Number>
emscripten::val viewOf(const Number* numbers, std::size_t count) {
  return emscripten::val(emscripten::typed_memory_view(count, numbers));
}

}  // namespace headoff::wasm
