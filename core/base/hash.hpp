#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace headoff {

// The SplitMix64 finaliser (Steele, Lea and Flood, 2014).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

// A 64-bit digest that is equal on every platform. Not cryptographic.
class Hasher {
 public:
  Hasher& addInteger(std::uint64_t bits) {
    state_ = scramble(state_ + 0x9e3779b97f4a7c15ULL + bits);
    return *this;
  }
  Hasher& addNumber(double number);
  Hasher& addText(std::string_view text);

  std::uint64_t value() const { return state_; }
  std::string hex() const;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace headoff
