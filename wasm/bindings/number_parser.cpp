// The JSON library reads fractions with strtod. The C library's would add 6 kB to every embed, and the
// host's parser rounds in the same way.
#include <emscripten/em_js.h>

#include <cstring>

EM_JS_DEPS(numberParser, "$UTF8ToString");
EM_JS(double, parseOnHost, (const char* text), { return parseFloat(UTF8ToString(text)); });

// The linker's --wrap sends the calls here.
extern "C" double __wrap_strtod(const char* text, char** end) {
  if (end != nullptr) *end = const_cast<char*>(text) + std::strspn(text, "+-.0123456789eE");
  return parseOnHost(text);
}
