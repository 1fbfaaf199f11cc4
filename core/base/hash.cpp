#include "base/hash.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace headoff {

static_assert(std::endian::native == std::endian::little, "addText reads words in little-endian order");

Hasher& Hasher::addNumber(double number) {
  return addInteger(number == 0 ? 0 : std::bit_cast<std::uint64_t>(number));  // -0 counts as 0
}

Hasher& Hasher::addText(std::string_view text) {
  addInteger(text.size());
  for (std::size_t at = 0; at < text.size(); at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + at, std::min<std::size_t>(8, text.size() - at));
    addInteger(word);
  }
  return *this;
}

std::string Hasher::hex() const {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(state_ >> shift) & 15];
  return digits;
}

}  // namespace headoff
