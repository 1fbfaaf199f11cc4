#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// What a shape means. The page picks a look for each role; docs/architecture.md lists them.
enum class Role {
  path,       // the plan being followed
  predicted,  // a guess, or another's timetable
  rejected,   // an option that lost
  visited,
  frontier,
  goal,
  aim,
  region,    // an area that matters to a decision
  field,     // a quantity over the map
  detail,    // the method's workings: scans, rounds, parents
  sense,     // what an agent can see or hear
  good,      // clear, safe, chosen
  bad,       // hit, blocked, collision, shot
  obstacle,  // solid things that are not tiles
  crowd,
  mesh,
  fog,  // what an agent has not seen
};

// How a shape's numbers are laid out.
enum class Form {
  cells,     // x, y for each filled cell
  outline,   // x, y for each cell; only the edge of the set is drawn
  heat,      // x, y, strength from 0 to 1 for each cell
  line,      // x, y for each point of one open line
  polygon,   // x, y for each corner
  segments,  // x1, y1, x2, y2 for each
  arrows,    // x1, y1, x2, y2 for each, with a head at the second end
  discs,     // x, y, radius for each
  rings,     // x, y, radius for each
  markers,   // x, y for each; a fixed-size sign chosen by the role
  label,     // x, y, with `text`
  numbers,   // x, y, value for each; shown only when cells are large enough
};

// Coordinates that never change. Keep one between frames and the page reuses what it drew from it.
class Numbers {
 public:
  Numbers() = default;
  Numbers(std::vector<float> values);
  Numbers(std::initializer_list<Vec> points);
  Numbers(const std::vector<Vec>& points);
  Numbers(const std::vector<Cell>& cells);

  const float* data() const { return values_ ? values_->data() : nullptr; }
  std::size_t size() const { return values_ ? values_->size() : 0; }
  std::uint64_t digest() const { return digest_; }

 private:
  std::shared_ptr<const std::vector<float>> values_;
  std::uint64_t digest_ = 0;
};

struct Shape {
  Form form;
  Role role;
  std::string legend;  // a few words for the map's legend; empty for no entry
  Numbers numbers;
  std::string text;
  int agent;  // whose colour it takes, or -1
};

// A picture of what agents are thinking, as plain shapes.
class Overlay {
 public:
  // Shapes added from now on belong to this agent, or with -1 to none.
  void setOwner(int agent) { owner_ = agent; }
  // A shape without numbers is dropped.
  void add(Form form, Role role, const char* legend, const Numbers& numbers);
  void label(Role role, Vec at, std::string text);

  const std::vector<Shape>& shapes() const { return shapes_; }

 private:
  std::vector<Shape> shapes_;
  int owner_ = -1;
};

const char* nameOf(Role role);
const char* nameOf(Form form);
std::vector<std::string> roleNames();

}  // namespace headoff
