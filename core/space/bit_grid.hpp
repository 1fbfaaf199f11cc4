#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// One bit for each cell, inside a border of zeros: one row above and below, and 64 cells to each side.
class BitGrid {
 public:
  static constexpr int windowCells = 56;

  // Reads cells by position. Unlike the grid itself, a copy of it can stay in registers through a hot loop.
  struct View {
    const unsigned char* bytes;
    int bytesPerRow;

    // How far apart the positions of two cells in one column are.
    int pitch() const { return bytesPerRow * 8; }
    bool at(int position) const { return (bytes[position >> 3] >> (position & 7) & 1) != 0; }
    // At least 57 cells from this position rightwards, starting at the lowest bit; the rest are zero.
    // `down` moves the position by whole rows.
    std::uint64_t from(int position, int down = 0) const {
      return load(position >> 3, down) >> (position & 7);
    }
    // The same leftwards, starting at the highest bit.
    std::uint64_t upTo(int position, int down = 0) const {
      return load((position >> 3) - 7, down) << (7 - (position & 7));
    }
    std::uint64_t load(int byte, int down) const {
      static_assert(std::endian::native == std::endian::little);
      std::uint64_t bits = 0;
      std::memcpy(&bits, bytes + (byte + down * bytesPerRow), sizeof bits);
      return bits;
    }
  };

  BitGrid() = default;
  BitGrid(int width, int height)
      : width_(width),
        height_(height),
        stride_((width + 63) / 64 + 1),
        words_(static_cast<std::size_t>(stride_) * (height + 2) + 2) {}

  int width() const { return width_; }
  int height() const { return height_; }
  int wordsPerRow() const { return stride_ - 1; }
  View view() const { return {reinterpret_cast<const unsigned char*>(words_.data()), stride_ * 8}; }
  int positionOf(Cell cell) const { return (cell.y + 1) * stride_ * 64 + cell.x + 64; }

  const std::uint64_t* row(int y) const { return &words_[(y + 1) * stride_ + 1]; }
  std::uint64_t* row(int y) { return &words_[(y + 1) * stride_ + 1]; }

  // The cell may be in the border.
  bool operator[](Cell cell) const { return view().at(positionOf(cell)); }
  void set(Cell cell, bool value) {
    std::uint64_t& word = row(cell.y)[cell.x >> 6];
    const std::uint64_t bit = 1ULL << (cell.x & 63);
    word = value ? word | bit : word & ~bit;
  }

  std::uint64_t from(int position) const { return view().from(position); }
  std::uint64_t upTo(int position) const { return view().upTo(position); }

  // The three by three cells around this one, row by row from the lowest bit.
  [[gnu::always_inline]] unsigned around(Cell cell) const {
    const int left = positionOf(cell) - 1;
    const View cells = view();
    return (cells.from(left, -1) & 7) | (cells.from(left) & 7) << 3 | (cells.from(left, 1) & 7) << 6;
  }

  BitGrid transposed() const;

 private:
  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace headoff
