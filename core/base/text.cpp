#include "base/text.hpp"

#include <cstdint>

namespace headoff {

std::string decimal(double number, int places) {
  if (std::isinf(number)) return number > 0 ? "∞" : "-∞";
  // Done in integers, since printf's floating point would add 2 kB to every embed.
  double size = std::abs(number);
  int exponent = 0;
  for (; size >= 1e17; ++exponent) size /= 10;
  for (int place = 0; place < places; ++place) {
    if (size >= 1e14)
      places = place;
    else
      size *= 10;
  }
  std::string digits = std::to_string(static_cast<std::uint64_t>(std::isnan(size) ? 0 : size + 0.5));
  if (digits == "0") return std::isnan(size) ? "NaN" : digits;
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  digits.insert(digits.size() - places, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return (number < 0 ? "-" : "") + digits + std::string(exponent, '0');
}

std::string quote(std::string_view text) {
  std::size_t end = 40;
  if (text.size() <= end) return '"' + std::string(text) + '"';
  while (end > 0 && (text[end] & 0xc0) == 0x80) --end;  // never cut inside a UTF-8 character
  return '"' + std::string(text.substr(0, end)) + "…\"";
}

std::string written(std::string_view text) { return std::string(text); }
std::string written(double number) { return decimal(number); }
std::string written(Vec point) { return say("({}, {})", point.x, point.y); }
std::string written(Cell cell) { return written(cell.centre()); }

std::string fillIn(const char* wholePattern, std::initializer_list<Phrase> phrases) {
  std::string_view pattern = wholePattern;
  std::string text;
  for (const Phrase& phrase : phrases) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(pattern.substr(0, gap)).append(phrase.write(phrase.source));
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

}  // namespace headoff
