#pragma once

#include <string>

#include "base/geometry.hpp"
#include "base/random.hpp"

namespace headoff {

// A rectangle of cells, with its edges included.
struct Plot {
  int left;
  int top;
  int right;
  int bottom;

  int width() const { return right - left + 1; }
  int height() const { return bottom - top + 1; }
  Plot inset(int margin) const { return {left + margin, top + margin, right - margin, bottom - margin}; }
};

// A map under construction. Generators use integers only, so that every platform makes the same one.
struct Site {
  static constexpr char floor = '.';
  static constexpr char wall = '#';

  int width;
  int height;
  std::string symbols;
  Random random;

  Site(int width, int height, std::uint64_t seed);

  Plot whole() const { return {0, 0, width - 1, height - 1}; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
  char& at(Cell cell) { return symbols[cell.y * width + cell.x]; }
  bool chance(int percent) { return random.below(100) < percent; }
  Cell anyCellIn(Plot plot);

  // Gives how many cells changed. What lies off the map is ignored.
  int fill(Plot plot, char symbol);
  // Clears the rectangle with these opposite corners.
  void dig(Cell a, Cell b);
  // Tunnels from every pocket of floor towards the middle, until all the floor is connected.
  void joinPockets(int tunnelWidth);
};

}  // namespace headoff
