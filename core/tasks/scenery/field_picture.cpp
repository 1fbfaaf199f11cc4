#include "tasks/scenery/field_picture.hpp"

namespace headoff {
namespace {

constexpr int mostCellsWithArrows = 96 * 96;

// How many cells to look at: all of them, or none when there are too many.
int cellsToDraw(const Grid& grid, int most) {
  const int cells = grid.width() * grid.height();
  return cells <= most ? cells : 0;
}

void addValue(std::vector<float>& numbers, Cell cell, double value) {
  numbers.insert(numbers.end(),
                 {static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(value)});
}

void addArrow(std::vector<Vec>& ends, Cell cell, Cell step) {
  if (step == Cell{}) return;
  const Vec half = unit(step.centre()) * 0.26;
  ends.insert(ends.end(), {cell.centre() - half, cell.centre() + half});
}

// About how many times 1 must be halved to reach the scent, which falls by a factor with every cell.
double halvings(double scent) {
  int exponent = 0;
  const double mantissa = std::frexp(scent, &exponent);
  return 2 - exponent - 2 * mantissa;
}

}  // namespace

FieldPicture::FieldPicture(const FlowField& field, const Grid& grid) : legend_("Nearness to the goal") {
  std::vector<float> heat;
  std::vector<Vec> arrows;
  for (int index = 0; index < cellsToDraw(grid, 512 * 512); ++index) {
    const Cell cell = grid.cellAt(index);
    if (field.distance(cell) == infinity) continue;
    addValue(heat, cell, 1 - field.distance(cell) / (field.farthest() + 1));
    if (index < cellsToDraw(grid, mostCellsWithArrows)) addArrow(arrows, cell, field.direction(cell));
  }
  heat_ = std::move(heat);
  arrows_ = arrows;
}

FieldPicture::FieldPicture(const Diffusion& field, const Mobility& mobility) : legend_("Scent") {
  const Grid& grid = mobility.grid();
  std::vector<float> heat;
  std::vector<Vec> arrows;
  for (int index = 0; index < cellsToDraw(grid, 256 * 256); ++index) {
    const Cell cell = grid.cellAt(index);
    if (field.scent(cell) == 0) continue;
    constexpr double halvingsAtHalfStrength = 14;
    addValue(heat, cell, halvingsAtHalfStrength / (halvingsAtHalfStrength + halvings(field.scent(cell))));
    if (index < cellsToDraw(grid, mostCellsWithArrows)) {
      addArrow(arrows, cell, field.uphillFrom(mobility, cell) - cell);
    }
  }
  heat_ = std::move(heat);
  arrows_ = arrows;
}

void FieldPicture::draw(Overlay& overlay) const {
  overlay.add(Form::heat, Role::field, legend_, heat_);
  overlay.add(Form::arrows, Role::detail, "Next step", arrows_);
}

}  // namespace headoff
