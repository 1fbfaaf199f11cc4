#include "tasks/code/script_drawing.hpp"

#include <algorithm>
#include <array>

namespace headoff {

Overlay readScriptDrawing(const Value& shapes, const Grid& grid) {
  constexpr std::size_t mostShapes = 100;
  constexpr std::size_t mostNumbers = 20'100;
  constexpr std::size_t longestLabel = 400;
  // Enormous dashed lines and circles are slow to paint.
  const double farthest = 2 * std::max(grid.width(), grid.height());
  struct Kind {
    Form form;
    std::size_t numbersEach;
  };
  constexpr std::array<Kind, 5> kinds{
      {{Form::line, 2}, {Form::arrows, 4}, {Form::rings, 3}, {Form::cells, 2}, {Form::label, 2}}};

  Overlay drawing;
  std::size_t count = 0;
  for (const Value& shape : shapes.items()) {
    const auto kind =
        std::ranges::find(kinds, shape["form"].text(), [](Kind each) { return nameOf(each.form); });
    const std::vector<Value>& given = shape["numbers"].items();
    count += given.size();
    if (count > mostNumbers || drawing.shapes().size() == mostShapes) break;
    if (kind == kinds.end() || given.empty() || given.size() % kind->numbersEach != 0) continue;
    std::vector<float> numbers;
    for (const Value& number : given) {
      const bool isRadius = kind->form == Form::rings && numbers.size() % 3 == 2;
      const double place = kind->form == Form::cells ? std::floor(number.number() + 0.5) : number.number();
      numbers.push_back(static_cast<float>(std::clamp(place, isRadius ? 0 : -farthest, farthest)));
    }
    if (kind->form != Form::label) {
      drawing.add(kind->form, Role::aim, "Drawn by the script", numbers);
    } else if (shape["text"].text().size() <= longestLabel) {
      drawing.label(Role::aim, {numbers[0], numbers[1]}, shape["text"].text());
    }
  }
  return drawing;
}

void addShapes(const Overlay& drawn, Overlay& overlay) {
  for (const Shape& shape : drawn.shapes()) {
    if (shape.form == Form::label) {
      overlay.label(shape.role, {shape.numbers.data()[0], shape.numbers.data()[1]}, shape.text);
    } else {
      overlay.add(shape.form, shape.role, shape.legend.c_str(), shape.numbers);
    }
  }
}

}  // namespace headoff
