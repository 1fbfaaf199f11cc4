#pragma once

#include <unordered_map>
#include <vector>

#include "sim/stage.hpp"
#include "tasks/traffic/holds.hpp"

namespace headoff {

// In place of an agent's index.
constexpr int timedDoor = -1;

// One cell held for a while. With a period, it comes again for ever.
struct Hold {
  double from;
  double to;
  double period;
  int holder;
};

// Who holds each cell and when, according to everybody's present plan and the doors' timetables.
// All planners share one, in the stage's scratch, and only changed plans are entered again.
class ReservationTable {
 public:
  enum class Kind {
    absent,    // removed, or a free body
    scripted,  // keeps to its plan whatever happens
    goer,      // plans round others, and tells them when it replans
    other,     // may change its plan at any time
  };
  struct Walker {
    Kind kind = Kind::absent;
    int size = 1;
    bool plansAhead = false;  // its task has a `traffic` rule
    double settlesAt = 0;     // when it parks, vanishes or begins to repeat itself
    double period = 0;

    int planVersion = -1;
    int revision = -1;
    bool wasRunning = false;
    std::vector<int> cells;
  };

  void updateDoors(const Stage& stage);
  void updateWalkers(const Stage& stage);

  // In no particular order, and with holds that are over.
  const std::vector<Hold>& holdsOn(Cell cell) const;
  const std::vector<Walker>& walkers() const { return walkers_; }

 private:
  void enter(const Agent& agent, Walker& walker);
  void add(const CellBox& box, const Hold& hold, std::vector<int>& cells);
  void erase(int holder, std::vector<int>& cells);

  std::unordered_map<int, std::vector<Hold>> holds_;
  std::vector<Walker> walkers_;
  Value doors_;
  std::vector<int> doorCells_;
};

}  // namespace headoff
