#pragma once

#include <string>

#include "sim/script.hpp"

namespace headoff {

// What runs JavaScript. A reply depends on nothing but what is passed here.
class Sandbox {
 public:
  enum class Stop { none, work, memory, stack };
  struct Reply {
    std::string json;  // from wasm/sandbox/inside.js, which a script can tamper with
    double work = 0;
    Stop stop = Stop::none;
  };

  virtual bool isLoaded() const = 0;
  virtual Reply run(const std::string& source, const std::string& json, double work,
                    ScriptMap& map) const = 0;

  // Null in a native build.
  static inline const Sandbox* present = nullptr;

 protected:
  ~Sandbox() = default;
};

}  // namespace headoff
