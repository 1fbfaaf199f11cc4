#pragma once

#include <optional>
#include <span>
#include <vector>

#include "../boundary.hpp"
#include "search/path_result.hpp"

// A game calls in every frame, for which JSON is too slow. Arguments and answers are rows of numbers, and
// wasm/engine/numbers.ts is the other end. A list is its length and then its items.
namespace headoff::wasm {

// Reads what the facade has just sent, in order. Read it all before any callback, which may send more.
class Arguments {
 public:
  double number();
  int integer() { return static_cast<int>(number()); }
  bool flag() { return number() != 0; }
  // NaN stands for none.
  std::optional<double> optional();
  Vec vec();
  Cell cell();
  Abilities abilities();
  std::vector<double> numbers();
  std::vector<Vec> vecs();

 private:
  std::size_t next_ = 0;
};

// Start one only when all else is done. Its view is valid until the next engine call.
class Answer {
 public:
  Answer();

  Answer& add(double number);
  Answer& add(Vec point) { return add(point.x).add(point.y); }
  Answer& add(Cell cell) { return add(cell.centre()); }
  Answer& add(std::span<const Vec> points);
  Answer& add(std::span<const Cell> cells);
  Answer& add(std::span<const int> integers);
  // As GridHandle::findPath answers, so it must come last.
  Answer& add(const PathResult& path);
  emscripten::val view() const;

 private:
  std::vector<double>& numbers_;
};

}  // namespace headoff::wasm
