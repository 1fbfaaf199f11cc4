#include "space/bit_grid.hpp"

#include <algorithm>
#include <array>

namespace headoff {
namespace {

// Swaps the off-diagonal halves of ever smaller squares.
void transposeBlock(std::array<std::uint64_t, 64>& block) {
  std::uint64_t lowHalves = 0xffffffffULL;
  for (int side = 32; side > 0; side /= 2, lowHalves ^= lowHalves << side) {
    for (int y = 0; y < 64; ++y) {
      if ((y & side) != 0) continue;
      const std::uint64_t differing = ((block[y] >> side) ^ block[y + side]) & lowHalves;
      block[y] ^= differing << side;
      block[y + side] ^= differing;
    }
  }
}

}  // namespace

BitGrid BitGrid::transposed() const {
  BitGrid result(height_, width_);
  for (int top = 0; top < height_; top += 64) {
    for (int left = 0; left < width_; left += 64) {
      std::array<std::uint64_t, 64> block{};
      for (int y = 0; y < std::min(64, height_ - top); ++y) block[y] = row(top + y)[left / 64];
      transposeBlock(block);
      for (int x = 0; x < std::min(64, width_ - left); ++x) result.row(left + x)[top / 64] = block[x];
    }
  }
  return result;
}

}  // namespace headoff
