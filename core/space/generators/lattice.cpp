// Mazes and rooms: both link the sectors of a lattice by a random tree.
#include <algorithm>
#include <functional>

#include "space/generators/kinds.hpp"
#include "space/mobility.hpp"

namespace headoff {
namespace {

// Sectors parted by lines one cell thick, and stretched to fill the site.
class Lattice {
 public:
  Lattice(const Site& site, int pitch)
      : span_{site.width - 1, site.height - 1},
        size_{std::max(1, span_.x / pitch), std::max(1, span_.y / pitch)} {}

  int count() const { return size_.x * size_.y; }
  bool contains(Cell sector) const {
    return sector.x >= 0 && sector.y >= 0 && sector.x < size_.x && sector.y < size_.y;
  }
  int indexOf(Cell sector) const { return sector.y * size_.x + sector.x; }
  Cell sectorAt(int index) const { return {index % size_.x, index / size_.x}; }
  Plot inside(Cell sector) const {
    return {sector.x * span_.x / size_.x + 1, sector.y * span_.y / size_.y + 1,
            (sector.x + 1) * span_.x / size_.x - 1, (sector.y + 1) * span_.y / size_.y - 1};
  }

 private:
  Cell span_;
  Cell size_;
};

// For each sector, bit 0 is a link to the right and bit 1 a link downwards, as in moveOffsets.
using SectorLinks = std::vector<std::uint8_t>;

// A depth-first walk, which gives long corridors.
SectorLinks spanningTree(Site& site, const Lattice& lattice) {
  SectorLinks links(lattice.count());
  std::vector<std::uint8_t> seen(lattice.count());
  std::vector<Cell> trail{lattice.sectorAt(site.random.below(lattice.count()))};
  while (!trail.empty()) {
    const Cell here = trail.back();
    seen[lattice.indexOf(here)] = 1;
    std::array<int, 4> moves{};
    int choices = 0;
    for (int move = 0; move < 4; ++move) {
      const Cell next = here + moveOffsets[move];
      if (lattice.contains(next) && seen[lattice.indexOf(next)] == 0) moves[choices++] = move;
    }
    if (choices == 0) {
      trail.pop_back();
      continue;
    }
    const int move = moves[site.random.below(choices)];
    trail.push_back(here + moveOffsets[move]);
    links[lattice.indexOf(move < 2 ? here : trail.back())] |= 1 << (move % 2);
  }
  return links;
}

// Calls `link` with each joined pair, the upper or left sector first.
void linkSectors(Site& site, const Lattice& lattice, int loops, const std::function<void(Cell, Cell)>& link) {
  const SectorLinks tree = spanningTree(site, lattice);
  for (int index = 0; index < lattice.count(); ++index) {
    const Cell sector = lattice.sectorAt(index);
    for (int move = 0; move < 2; ++move) {
      const Cell next = sector + moveOffsets[move];
      if (lattice.contains(next) && ((tree[index] >> move & 1) != 0 || site.chance(loops)))
        link(sector, next);
    }
  }
}

Plot roomWithin(Site& site, Plot space) {
  const int width = site.random.between((space.width() + 2) / 2, space.width());
  const int height = site.random.between((space.height() + 2) / 2, space.height());
  const Cell corner =
      site.anyCellIn({space.left, space.top, space.right - width + 1, space.bottom - height + 1});
  return {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
}

// Straight where the rooms face each other, and otherwise with a bend on the line between their sectors.
void digPassage(Site& site, Plot first, Plot second, bool across, Cell line) {
  Cell from = site.anyCellIn(first);
  Cell to = site.anyCellIn(second);
  const Plot facing{std::max(first.left, second.left), std::max(first.top, second.top),
                    std::min(first.right, second.right), std::min(first.bottom, second.bottom)};
  if (across && facing.height() > 0) from.y = to.y = site.random.between(facing.top, facing.bottom);
  if (!across && facing.width() > 0) from.x = to.x = site.random.between(facing.left, facing.right);
  const Cell firstBend = across ? Cell{line.x, from.y} : Cell{from.x, line.y};
  const Cell secondBend = across ? Cell{line.x, to.y} : Cell{to.x, line.y};
  site.dig(from, firstBend);
  site.dig(firstBend, secondBend);
  site.dig(secondBend, to);
}

}  // namespace

void digMaze(Site& site, int corridor, int loops) {
  const Lattice lattice(site, corridor + 1);
  site.fill(lattice.inside({0, 0}), Site::floor);
  linkSectors(site, lattice, loops, [&](Cell a, Cell b) {
    const Plot first = lattice.inside(a);
    const Plot second = lattice.inside(b);
    site.dig({first.left, first.top}, {second.right, second.bottom});
  });
}

void digRooms(Site& site, int room, int loops) {
  const Lattice lattice(site, room + 2);
  std::vector<Plot> rooms;
  for (int index = 0; index < lattice.count(); ++index) {
    rooms.push_back(roomWithin(site, lattice.inside(lattice.sectorAt(index))));
    site.fill(rooms.back(), Site::floor);
  }
  linkSectors(site, lattice, loops, [&](Cell a, Cell b) {
    const Plot sector = lattice.inside(a);
    digPassage(site, rooms[lattice.indexOf(a)], rooms[lattice.indexOf(b)], a.y == b.y,
               {sector.right + 1, sector.bottom + 1});
  });
}

}  // namespace headoff
