#include <algorithm>
#include <array>

#include "space/generators/kinds.hpp"

namespace headoff {
namespace {

void digCourtyard(Site& site, Plot plot) {
  const Plot yard = plot.inset(std::max(1, std::min(plot.width(), plot.height()) / 3));
  const Cell gate = site.anyCellIn(yard);
  const std::array<Cell, 4> streets{
      {{plot.left, gate.y}, {plot.right, gate.y}, {gate.x, plot.top}, {gate.x, plot.bottom}}};
  site.fill(yard, Site::floor);
  site.dig(gate, streets[site.random.below(4)]);
}

void digForecourt(Site& site, Plot plot) {
  const int x = site.chance(50) ? plot.left : plot.right;
  const int y = site.chance(50) ? plot.top : plot.bottom;
  const int wide = plot.width() / 2 - 1;
  const int deep = plot.height() / 2 - 1;
  site.dig({x, y}, {x == plot.left ? x + wide : x - wide, y == plot.top ? y + deep : y - deep});
}

// An open square, a building round a yard, one with a corner cut out, or a plain one.
void buildBlock(Site& site, Plot plot) {
  const int style = site.random.below(10);
  if (style == 0) return;
  site.fill(plot, Site::wall);
  const int shortSide = std::min(plot.width(), plot.height());
  if (style <= 3 && shortSide >= 5) digCourtyard(site, plot);
  if (style >= 7 && shortSide >= 4) digForecourt(site, plot);
}

// The larger the district, the wider the street that divides it.
void divideDistrict(Site& site, Plot plot, int block) {
  const bool across = plot.width() >= plot.height();
  const int side = across ? plot.width() : plot.height();
  if (side <= block + block / 2) return buildBlock(site, plot);
  const int street = 1 + block / 8 + (side > 3 * block ? 1 : 0) + (side > 10 * block ? 1 : 0);
  const int least = std::max(2, (side - street) * 3 / 8);
  const int cut = site.random.between(least, side - street - least);
  Plot first = plot;
  Plot second = plot;
  (across ? first.right : first.bottom) = (across ? plot.left : plot.top) + cut - 1;
  (across ? second.left : second.top) += cut + street;
  divideDistrict(site, first, block);
  divideDistrict(site, second, block);
}

}  // namespace

void buildCity(Site& site, int block) {
  site.fill(site.whole(), Site::floor);
  divideDistrict(site, site.whole().inset(1), block);
}

}  // namespace headoff
