#pragma once

namespace headoff::wasm {

// Calls the caller's function that wasm/engine/callbacks.ts has put in place. If that throws, this gives NaN,
// at which the core must throw an Error of its own.
double callBack(double a, double b, double c = 0, double d = 0, double e = 0);

}  // namespace headoff::wasm
