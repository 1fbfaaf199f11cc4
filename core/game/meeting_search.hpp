#pragma once

#include <optional>

#include "base/request.hpp"
#include "game/straight_ways.hpp"
#include "search/path_finder.hpp"

namespace headoff::game {

// A target that keeps its velocity for a while, and then stands. Lengths are in cells.
struct StraightCourse {
  Vec at;
  Vec velocity;
  double seconds = 0;

  // It stops short of the first wall, or after `longest` seconds.
  static StraightCourse foresee(const StraightWays& ways, Vec at, Vec velocity, double longest);
  Vec after(double time) const { return at + velocity * std::min(time, seconds); }
  // When a pursuer would meet it if there were no walls; `seconds` if not before it stands.
  double meetingTime(Vec from, double speed) const;
};

// Finds a path to about the earliest meeting, by iteration: it searches to where the target will be at a
// guessed time, and corrects the guess by how late or early that path gets there.
class MeetingSearch {
 public:
  MeetingSearch(const Grid& grid, const Abilities& abilities);

  void begin(Cell from, double speed, const StraightCourse& course);
  // True once it has ended.
  bool advance(Budget& budget);

  // The grid has been edited since it began.
  bool isOutdated() const { return seen_ != grid_.stamp(); }
  const PathResult& path() const { return path_; }
  // The path leads to where the target will be after so many seconds.
  double lead() const { return lead_; }
  const StraightCourse& course() const { return course_; }

 private:
  struct Guess {
    double lead;
    double lateness;
  };

  std::optional<double> nextGuess();
  void catchUp();

  const Grid& grid_;
  // It searches a copy, or edits in every frame would keep it from ever ending.
  Grid snapshot_;
  std::uint64_t seen_;
  PathFinder finder_;
  SearchOptions options_;
  Cell from_;
  double speed_ = 1;
  StraightCourse course_;
  double lead_ = 0;
  Guess tooSoon_{};
  int searches_ = 0;
  bool isSearching_ = false;
  PathResult path_;
};

}  // namespace headoff::game
