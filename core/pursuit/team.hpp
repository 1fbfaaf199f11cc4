#pragma once

#include <vector>

#include "pursuit/aim.hpp"
#include "pursuit/search_effort.hpp"

namespace headoff {

enum class TeamRole {
  alone,         // it, or every team-mate, is far from the target
  drives,        // it is the nearest
  closesOff,     // its step leaves the target fewer escapes than a plain chase would
  gainsNothing,  // no step does, so it runs at the target
};

struct TeamAim {
  Aim aim;
  TeamRole role = TeamRole::alone;
  std::vector<Cell> escapes;  // the cells that the target still reaches first, where those were weighed
  Cell plainStep;             // the step of a plain chase
  std::size_t plainEscapes = 0;
  SearchEffort effort;
};

// One pursuer's part in a team. The nearest always presses, since a team that only guards never catches. Each
// other one takes the step that leaves the target the fewest cells that it reaches first.
class TeamPursuit {
 public:
  // Ask at every cell centre. `mates` are the others who are after the target. Where two are equally near,
  // the first `rank` of them go before this pursuer.
  Request<TeamAim> aim(const ChaseState& state, const std::vector<PursuitAgent>& mates, std::size_t rank);

 private:
  struct Step {
    Cell to;
    double arrival;
    double nearness;  // when the target could be there
    std::vector<Cell> escapes;
  };

  void noteHeading(const ChaseState& state);
  void chooseAmong(const std::vector<Step>& steps, const ChaseState& state, TeamAim& result);
  bool mayHead(const ChaseState& state, Cell step) const;
  bool stillGains(const ChaseState& state, std::size_t escapes);

  Vec heading_;
  double turnedAt_ = -infinity;
  std::size_t fewestEscapes_ = SIZE_MAX;
  Vec targetThen_;
  double gainedAt_ = 0;
};

}  // namespace headoff
