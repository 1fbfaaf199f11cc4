#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "headoff.h"
#include "search/path_result.hpp"

// Between the C interface's structs and the library's.
namespace headoff::c {

inline Vec fromC(HeadoffVec vec) { return {vec.x, vec.y}; }
inline Cell fromC(HeadoffCell cell) { return {cell.x, cell.y}; }
inline Abilities fromC(HeadoffAbilities given) {
  return {{given.jump, given.crawl, given.fly, given.squeeze}};
}
inline double fromC(double number) { return number; }
inline int fromC(int number) { return number; }
inline HeadoffVec toC(Vec vec) { return {vec.x, vec.y}; }
inline HeadoffCell toC(Cell cell) { return {cell.x, cell.y}; }
inline double toC(double number) { return number; }
inline int toC(int number) { return number; }

constexpr double leftOut = -1;
constexpr HeadoffAbilities noAbilities{leftOut, leftOut, leftOut, leftOut};
inline std::optional<double> unlessLeftOut(double number) {
  return number == leftOut ? std::nullopt : std::optional(number);
}

template <class Item>
std::span<Item> spanOf(Item* items, std::int64_t count, const char* field) {
  if (count < 0 || (count > 0 && items == nullptr))
    refuse(field, "must point to as many items as its count.");
  return {items, static_cast<std::size_t>(count)};
}

template <class Item>
auto readList(const Item* items, std::int64_t count, const char* field) {
  std::vector<decltype(fromC(*items))> list;
  for (const Item& item : spanOf(items, count, field)) list.push_back(fromC(item));
  return list;
}

template <class Enum>
Enum readEnum(int value, Enum last, const char* field) {
  if (value < 0 || value > static_cast<int>(last)) refuse(field, "is not one of its constants.");
  return static_cast<Enum>(value);
}

template <class Result>
void put(Result* place, const Result& result) {
  if (place != nullptr) *place = result;
}

// Write all else first: it throws if the list does not fit.
template <class Item, class Written>
void writeList(const std::vector<Item>& list, Written* room, int capacity) {
  if (room == nullptr) return;
  const auto count = std::min<std::ptrdiff_t>(std::ssize(list), capacity);
  for (std::ptrdiff_t index = 0; index < count; ++index) room[index] = toC(list[index]);
  if (count < std::ssize(list))
    throw Error("room", "capacity", "capacity is less than the length of the list.");
}

template <class Item, class Written>
void writePath(PathStatus status, double cost, std::int64_t expanded, const std::vector<Item>& waypoints,
               HeadoffPath* path, Written* room, int capacity) {
  put(path, {static_cast<int>(status), static_cast<int>(waypoints.size()), cost, expanded});
  writeList(waypoints, room, capacity);
}

// Refuses an own heuristic, unless the caller takes it into `heuristic`.
SearchOptions readSearchOptions(const HeadoffSearchOptions* given, OwnHeuristic* heuristic = nullptr);

}  // namespace headoff::c
