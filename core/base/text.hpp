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

// One argument of say(). It borrows text, so it must not outlive the call.
class Phrase {
 public:
  Phrase(const char* text) : text_(text) {}
  Phrase(std::string_view text) : text_(text) {}
  Phrase(const std::string& text) : text_(text) {}
  Phrase(Vec point) : kind_(Kind::point), numbers_(point) {}
  Phrase(Cell cell) : Phrase(cell.centre()) {}
  template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
  Phrase(Number number) : kind_(Kind::number), numbers_{static_cast<double>(number), 0} {}

  std::string written() const;

 private:
  enum class Kind { text, number, point };
  Kind kind_ = Kind::text;
  std::string_view text_;
  Vec numbers_;
};

std::string fillIn(std::string_view pattern, std::initializer_list<Phrase> phrases);

// say("Reaches {} at {} s.", cell, 3.14159) gives "Reaches (4, 0) at 3.14 s."
template <class... Parts>
std::string say(std::string_view pattern, const Parts&... parts) {
  return fillIn(pattern, {Phrase(parts)...});
}

}  // namespace headoff
