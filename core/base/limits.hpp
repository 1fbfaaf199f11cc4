#pragma once

namespace headoff::limits {

constexpr int gridSide = 16384;
constexpr int gridCells = 1 << 27;
constexpr int sceneSide = 4096;
constexpr int fileBytes = 64 << 20;
constexpr int agents = 50000;
constexpr int nesting = 64;
constexpr int jsonValues = 8000000;
constexpr int jsonKeys = 10000;    // in one object
constexpr int runMegabytes = 512;  // of fields, tracks and events
constexpr int runSeconds = 86400;

}  // namespace headoff::limits
