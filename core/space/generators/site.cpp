#include "space/generators/site.hpp"

#include <algorithm>
#include <cstdlib>

#include "space/mobility.hpp"

namespace headoff {
namespace {

constexpr char joinedFloor = '+';

void markJoined(Site& site, Cell start) {
  std::vector<Cell> front{start};
  site.at(start) = joinedFloor;
  while (!front.empty()) {
    for (const Cell cell : std::exchange(front, {})) {
      for (int move = 0; move < 4; ++move) {
        const Cell next = cell + moveOffsets[move];
        if (!site.contains(next) || site.at(next) != Site::floor) continue;
        site.at(next) = joinedFloor;
        front.push_back(next);
      }
    }
  }
}

Cell floorNearestMiddle(Site& site) {
  const Cell middle{site.width / 2, site.height / 2};
  Cell nearest = middle;
  int least = site.width + site.height;
  for (int y = 0; y < site.height; ++y) {
    for (int x = 0; x < site.width; ++x) {
      const int away = std::abs(x - middle.x) + std::abs(y - middle.y);
      if (away >= least || site.at({x, y}) != Site::floor) continue;
      least = away;
      nearest = {x, y};
    }
  }
  return nearest;
}

void tunnelToJoined(Site& site, Cell cell, Cell hub, int width) {
  while (site.at(cell) != joinedFloor) {
    const bool throughRock = site.at(cell) == Site::wall;
    site.at(cell) = Site::floor;
    const Cell away = hub - cell;
    const bool across = site.random.below(std::abs(away.x) + std::abs(away.y)) < std::abs(away.x);
    const Cell towards{away.x > 0 ? 1 : -1, away.y > 0 ? 1 : -1};
    const Cell beside = cell + (across ? Cell{0, towards.y} : Cell{towards.x, 0});
    const bool inland = site.contains(beside - Cell{1, 1}) && site.contains(beside + Cell{1, 1});
    if (width > 1 && throughRock && inland && site.at(beside) == Site::wall) site.at(beside) = Site::floor;
    cell = cell + (across ? Cell{towards.x, 0} : Cell{0, towards.y});
  }
}

}  // namespace

Site::Site(int width, int height, std::uint64_t seed)
    : width(width), height(height), symbols(static_cast<std::size_t>(width) * height, wall), random(seed) {}

Cell Site::anyCellIn(Plot plot) {
  const int x = random.between(plot.left, plot.right);
  return {x, random.between(plot.top, plot.bottom)};
}

int Site::fill(Plot plot, char symbol) {
  int changed = 0;
  for (int y = std::max(plot.top, 0); y <= std::min(plot.bottom, height - 1); ++y) {
    for (int x = std::max(plot.left, 0); x <= std::min(plot.right, width - 1); ++x) {
      changed += std::exchange(at({x, y}), symbol) != symbol ? 1 : 0;
    }
  }
  return changed;
}

void Site::dig(Cell a, Cell b) {
  fill({std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)}, floor);
}

void Site::joinPockets(int tunnelWidth) {
  const Cell hub = floorNearestMiddle(*this);
  markJoined(*this, hub);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (at({x, y}) != floor) continue;
      tunnelToJoined(*this, {x, y}, hub, tunnelWidth);
      markJoined(*this, {x, y});
    }
  }
  std::replace(symbols.begin(), symbols.end(), joinedFloor, floor);
}

}  // namespace headoff
