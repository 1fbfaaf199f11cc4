#pragma once

#include "base/random.hpp"
#include "fleet/problem.hpp"

namespace headoff::fleet {

// A move that the search has decided for one agent.
struct FixedMove {
  int agent;
  Vertex to;
};

// An agent that wants to leave a full dead end, and the one that failed to push its way in.
struct Promotion {
  int agent;
  int over;
};

// Priority inheritance with backtracking (Okumura and others, 2022): one step for the whole fleet. Each agent
// takes its best free move, and one that stands there must move next, or else the first tries another.
class Pibt {
 public:
  Pibt(Problem& problem, Random& random) : problem_(problem), random_(random) {}

  // Finds where everybody is after `step` steps. False when the fixed moves, which must not clash with one
  // another, leave somebody no room.
  bool advance(const Configuration& from, int step, std::span<const int> order,
               std::span<const FixedMove> fixed);
  const Configuration& result() const { return to_; }
  // Whether outsiders kept anybody from its best move in that step.
  bool wasHeldUp() const { return wasHeldUp_; }
  // Who should go earlier from now on, or else the same push would fail for ever.
  const std::vector<Promotion>& promotions() const { return promotions_; }

 private:
  struct Option {
    Vertex to;
    std::int64_t rank;
  };
  struct Options {
    std::array<Option, 5> bestFirst;
    int count = 0;
  };
  // The ways on from a vertex of a corridor.
  struct Onward {
    int count = 0;
    Vertex last = noVertex;
  };

  // The chain of pushes that one agent has begun.
  struct Push {
    int leader = nobody;
    bool metOthers = false;  // it ran into a move that had been decided before it began
    int wantsOut = nobody;   // one in it that had no room, and has to get past the leader
  };

  bool move(int agent, int depth);
  void noteFailedPush(int pushed, int depth);
  void claim(int agent, Vertex vertex);
  Options optionsOf(int agent);
  int countHindered(int agent, const Neighbours& around, Vertex to);
  void dropTaken(int agent, Options& options);

  // The swap rule of LaCAM* (Okumura, 2023): two who meet in a corridor back out to a junction together.
  int partnerToPull(int agent, Vertex best);
  void pull(int partner, Vertex to);
  bool mustSwap(int pusher, int puller, Vertex behind, Vertex ahead);
  bool leadsToJunction(Vertex behind, Vertex ahead);
  Onward onwardFrom(Vertex vertex, Vertex behind);

  Problem& problem_;
  Random& random_;
  Configuration from_;
  Configuration to_;
  int step_ = 0;
  bool wasHeldUp_ = false;
  Push push_;
  std::vector<int> leaderOf_;  // in whose push each agent's move was decided
  std::vector<Promotion> promotions_;
  VertexTable<int> standing_{nobody};
  VertexTable<int> coming_{nobody};
};

}  // namespace headoff::fleet
