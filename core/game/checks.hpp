#pragma once

#include "game/interception.hpp"

// A game's numbers are checked where they enter. Each check throws an Error that names the field.
namespace headoff::game {

// Lengths, speeds and times stay within this, so that no sum or square of them overflows.
constexpr double largestNumber = 1e9;

void checkPositive(double number, const char* field);
void checkNotNegative(double number, const char* field);
// Infinity is allowed.
void checkBound(double number, const char* field);
void checkVector(Vec vector, const char* field);
void checkCell(const Grid& grid, Cell cell, const char* field);
void checkSearchOptions(const SearchOptions& options);
void checkChase(const Chase& chase);

}  // namespace headoff::game
