#include "scene/overlay.hpp"

#include <array>
#include <span>

#include "base/hash.hpp"

namespace headoff {
namespace {

constexpr std::array roles{"path", "predicted", "rejected", "visited", "frontier", "goal",
                           "aim",  "region",    "field",    "detail",  "sense",    "good",
                           "bad",  "obstacle",  "crowd",    "mesh",    "fog"};
constexpr std::array forms{"cells",  "outline", "heat",  "line",    "polygon", "segments",
                           "arrows", "discs",   "rings", "markers", "label",   "numbers"};

template <class Point>
std::vector<float> flattened(std::span<const Point> points) {
  std::vector<float> values;
  values.reserve(points.size() * 2);
  for (const Point& point : points) {
    values.push_back(static_cast<float>(point.x));
    values.push_back(static_cast<float>(point.y));
  }
  return values;
}

}  // namespace

Numbers::Numbers(std::vector<float> values)
    : values_(std::make_shared<const std::vector<float>>(std::move(values))),
      digest_(Hasher().addText({reinterpret_cast<const char*>(data()), size() * sizeof(float)}).value()) {}

Numbers::Numbers(std::initializer_list<Vec> points)
    : Numbers(flattened<Vec>({points.begin(), points.size()})) {}
Numbers::Numbers(const std::vector<Vec>& points) : Numbers(flattened<Vec>(points)) {}
Numbers::Numbers(const std::vector<Cell>& cells) : Numbers(flattened<Cell>(cells)) {}

void Overlay::add(Form form, Role role, const char* legend, const Numbers& numbers) {
  if (numbers.size() > 0) shapes_.push_back({form, role, legend, numbers, "", owner_});
}

void Overlay::label(Role role, Vec at, std::string text) {
  shapes_.push_back({Form::label, role, "", Numbers{at}, std::move(text), owner_});
}

const char* nameOf(Role role) { return roles[static_cast<int>(role)]; }
const char* nameOf(Form form) { return forms[static_cast<int>(form)]; }
std::vector<std::string> roleNames() { return {roles.begin(), roles.end()}; }

}  // namespace headoff
