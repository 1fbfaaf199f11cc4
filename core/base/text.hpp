#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/geometry.hpp"

namespace headoff {

// Rounded to at most `places` decimals, without trailing zeros: "3.5", "12", "∞".
std::string decimal(double number, int places = 2);

// Users' text in quotes, shortened when it is long.
std::string quote(std::string_view text);

// One argument of say(): where it is, and how to write it. That keeps each of the many sentences small.
struct Phrase {
  const void* source;
  std::string (*write)(const void* source);
};

std::string written(std::string_view text);
std::string written(double number);
std::string written(Vec point);
std::string written(Cell cell);

template <class Part>
Phrase phraseOf(const Part& part) {
  if constexpr (std::is_array_v<Part>) {
    return {part, [](const void* source) { return std::string(static_cast<const char*>(source)); }};
  } else {
    return {static_cast<const void*>(&part),
            [](const void* source) { return written(*static_cast<const Part*>(source)); }};
  }
}

std::string fillIn(const char* pattern, std::initializer_list<Phrase> phrases);

// say("Reaches {} at {} s.", cell, 3.14159) gives "Reaches (4, 0) at 3.14 s."
template <class... Parts>
std::string say(const char* pattern, const Parts&... parts) {
  return fillIn(pattern, {phraseOf(parts)...});
}

}  // namespace headoff
