#pragma once

#include "base/random.hpp"
#include "fleet/gap_search.hpp"

namespace headoff::fleet {

// Large neighbourhood search (Li and others, 2021): replans a few agents, one by one, against all the others,
// and keeps what is better. A round depends only on the paths and the random numbers.
class Refiner {
 public:
  // Each agent's goal becomes the end of its path. The problem must outlive it.
  Refiner(Problem& problem, std::vector<Path> paths, Budget statesInARound = 200'000);
  Refiner(const Refiner&) = delete;
  Refiner& operator=(const Refiner&) = delete;

  // One round, which leaves the first `step` steps as they are. Gives the agents whose paths it has replaced.
  Request<std::vector<int>> improve(Random& random, int step = 0);
  // Reroutes those whom the first solution lets an outsider run over, at any cost, where it can.
  Request<> avoidOutsiders(Random& random);

  const std::vector<Path>& paths() const { return paths_; }
  // The steps that waiting and going round add to the paths, after the first `step`.
  std::int64_t delayAfter(int step);
  std::int64_t expanded() const { return expanded_; }

 private:
  int delayOf(int agent, int step);
  const std::vector<int>& delaysAfter(int step);
  int drawDelayed(Random& random, int step);
  std::vector<int> groupRound(int agent, Random& random, int step);
  std::vector<int> whoIsInTheWay(int agent, Random& random, int step);
  bool isRunOver(int agent) const;
  Request<bool> replan(const std::vector<int>& group, int step, int allowance);

  Problem& problem_;
  std::vector<Path> paths_;
  PathTable table_;
  GapSearch search_;
  Budget statesInARound_;
  std::int64_t expanded_ = 0;
  std::vector<int> delays_;  // of each agent, after that many steps
  int stepOfDelays_ = -1;
};

}  // namespace headoff::fleet
