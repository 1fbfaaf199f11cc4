#include "numbers.hpp"

#include "../grid.hpp"

namespace headoff::wasm {
namespace {

std::vector<double> sent;
std::vector<double> answered;

// One huge call must not hold its memory for ever.
void emptyRow(std::vector<double>& row) {
  constexpr std::size_t mostKept = 1 << 17;
  row.clear();
  if (row.capacity() > mostKept) row.shrink_to_fit();
}

emscripten::val roomForArguments(int count) {
  return guarded([&] {
    emptyRow(sent);
    sent.resize(count);
    return viewOf(sent.data(), sent.size());
  });
}

}  // namespace

double Arguments::number() { return sent[next_++]; }

std::optional<double> Arguments::optional() {
  const double given = number();
  return std::isnan(given) ? std::nullopt : std::optional(given);
}

Vec Arguments::vec() {
  const double x = number();
  return {x, number()};
}

Cell Arguments::cell() { return nearestCell(vec()); }

Abilities Arguments::abilities() {
  Abilities read;
  for (double& level : read.levels) level = optional().value_or(Abilities::absent);
  return read;
}

std::vector<double> Arguments::numbers() {
  std::vector<double> list(integer());
  for (double& item : list) item = number();
  return list;
}

std::vector<Vec> Arguments::vecs() {
  std::vector<Vec> list(integer());
  for (Vec& item : list) item = vec();
  return list;
}

Answer::Answer() : numbers_(answered) { emptyRow(numbers_); }

Answer& Answer::add(double number) {
  numbers_.push_back(number);
  return *this;
}

Answer& Answer::add(std::span<const Vec> points) {
  add(static_cast<double>(points.size()));
  for (const Vec point : points) add(point);
  return *this;
}

Answer& Answer::add(std::span<const Cell> cells) {
  add(static_cast<double>(cells.size()));
  for (const Cell cell : cells) add(cell);
  return *this;
}

Answer& Answer::add(std::span<const int> integers) {
  add(static_cast<double>(integers.size()));
  for (const int integer : integers) add(integer);
  return *this;
}

Answer& Answer::add(const PathResult& path) {
  add(statusCodeOf(path)).add(path.cost).add(path.penalty);
  add(static_cast<double>(path.expanded)).add(path.waypoints);
  for (const Cell step : path.steps) add(step);
  return *this;
}

emscripten::val Answer::view() const { return viewOf(numbers_.data(), numbers_.size()); }

EMSCRIPTEN_BINDINGS(numbers) { emscripten::function("roomForArguments", &roomForArguments); }

}  // namespace headoff::wasm
