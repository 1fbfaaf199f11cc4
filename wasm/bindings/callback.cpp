#include "callback.hpp"

#include <emscripten/em_js.h>

EM_JS(double, callOnHost, (double a, double b, double c, double d, double e),
      { return Module["callback"](a, b, c, d, e); });

double headoff::wasm::callBack(double a, double b, double c, double d, double e) {
  return callOnHost(a, b, c, d, e);
}
