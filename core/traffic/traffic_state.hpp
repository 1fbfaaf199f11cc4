#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "space/tile.hpp"
#include "traffic/occupancy.hpp"

namespace headoff {

// What a planner has told the others about its present plan.
struct Intent {
  bool yields = true;     // it plans round others
  bool stays = true;      // it parks at the plan's end
  bool insists = false;   // it found no way round those before it, so now they give way too
  bool stranded = false;  // it stands, and will try again once others have replanned
};

// What others know of a unit that walks the grid. It is named by its index among the movers, and a lower
// index has the right of way.
struct Mover {
  enum class Kind {
    scripted,       // keeps to its plan whatever happens
    planner,        // plans round others, and tells them when it replans
    unpredictable,  // may change its plan at any time
  };

  std::shared_ptr<const Route> plan;  // null when it occupies no cells; a new plan is a new object
  Kind kind = Kind::scripted;
  int size = 1;
  double speed = 1;
  int planVersion = 0;  // rises with every new plan
  bool running = true;
  bool announced = true;  // others may rely on the whole plan as a timetable
  bool plansAroundOthers = false;
  bool keepsLockstep = false;
  std::optional<Intent> intent;

  int target = -1;  // the mover that it is after
  bool hasCaught = false;
  bool wasCaught = false;

  Abilities abilities;
  ModeLevels difficulty;  // with any, it is a passable obstacle

  // When it parks, vanishes or begins to repeat itself.
  double settlesAt() const;
  // What stepping into its cell adds to the cost, as for a tile; infinity for one who cannot pass it.
  double tollFor(const Abilities& theirs) const;
};

// A door that is closed, then open, and so on for ever, with `offset` seconds of that gone by at time 0.
struct TimedDoor {
  Cell at;
  double closedFor = 1;
  double openFor = 1;
  double offset = 0;

  bool operator==(const TimedDoor&) const = default;
  double period() const { return closedFor + openFor; }
  bool isClosedAt(double time) const { return phaseAt(time) < closedFor; }
  // How long after that time it next opens or closes.
  double secondsToChange(double time) const;

 private:
  double phaseAt(double time) const;
};

// In place of a mover's index.
constexpr int timedDoor = -1;
constexpr int notAMover = std::numeric_limits<int>::max();

// Everything that occupies cells, as known at one moment. A copy is cheap, and stands alone.
struct TrafficState {
  double now = 0;
  std::vector<Mover> movers;
  std::vector<TimedDoor> doors;

  // Such a pair may share cells.
  bool arePursuerAndTarget(int a, int b) const;
  // So may one and another that it can pass.
  bool canPass(int passer, int other) const;
};

}  // namespace headoff
