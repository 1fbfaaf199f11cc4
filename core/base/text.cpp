#include "base/text.hpp"

#include <array>
#include <cstdio>

namespace headoff {

std::string decimal(double number, int places) {
  if (std::isinf(number)) return number > 0 ? "∞" : "-∞";
  std::array<char, 48> buffer{};
  const bool huge = std::abs(number) >= 1e15;
  std::snprintf(buffer.data(), buffer.size(), huge ? "%.*e" : "%.*f", places, number);
  std::string text = buffer.data();
  if (!huge && places > 0) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

std::string quote(std::string_view text) {
  std::size_t end = 40;
  if (text.size() <= end) return '"' + std::string(text) + '"';
  while (end > 0 && (text[end] & 0xc0) == 0x80) --end;  // never cut inside a UTF-8 character
  return '"' + std::string(text.substr(0, end)) + "…\"";
}

std::string Phrase::written() const {
  if (kind_ == Kind::text) return std::string(text_);
  if (kind_ == Kind::number) return decimal(numbers_.x);
  return "(" + decimal(numbers_.x) + ", " + decimal(numbers_.y) + ")";
}

std::string fillIn(std::string_view pattern, std::initializer_list<Phrase> phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(pattern.substr(0, gap)).append(phrase.written());
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

}  // namespace headoff
