// Caves and scattered blocks: both drop walls at random, then join up the floor that is left.
#include "space/generators/kinds.hpp"

namespace headoff {
namespace {

// Each cell becomes what most of the nine around it are.
void smoothRock(Site& site) {
  const std::string before = site.symbols;
  const auto rockInColumn = [&](int x, int y) {
    int rock = 0;
    for (int row = y - 1; row <= y + 1; ++row) rock += before[row * site.width + x] == Site::wall ? 1 : 0;
    return rock;
  };
  for (int y = 1; y < site.height - 1; ++y) {
    for (int x = 1; x < site.width - 1; ++x) {
      const int rock = rockInColumn(x - 1, y) + rockInColumn(x, y) + rockInColumn(x + 1, y);
      site.at({x, y}) = rock >= 5 ? Site::wall : Site::floor;
    }
  }
}

}  // namespace

void digCaves(Site& site, int fill) {
  for (int y = 1; y < site.height - 1; ++y) {
    for (int x = 1; x < site.width - 1; ++x) site.at({x, y}) = site.chance(fill) ? Site::wall : Site::floor;
  }
  for (int round = 0; round < 3; ++round) smoothRock(site);
  site.joinPockets(2);
}

void scatterBlocks(Site& site, int fill, int block) {
  site.fill(site.whole(), Site::floor);
  for (int wanted = site.width * site.height * fill / 100; wanted > 0;) {
    const Cell size = site.anyCellIn({1, 1, block, block});
    const Cell corner = site.anyCellIn({1 - size.x, 1 - size.y, site.width - 1, site.height - 1});
    wanted -= site.fill({corner.x, corner.y, corner.x + size.x - 1, corner.y + size.y - 1}, Site::wall);
  }
  site.joinPockets(1);
}

}  // namespace headoff
