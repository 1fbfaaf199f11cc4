#include "fleet/snags.hpp"

#include <algorithm>

namespace headoff::fleet {
namespace {

using Kind = FleetSnag::Kind;

struct Corridor {
  std::vector<Vertex> vertices;  // in order
  bool isRing = false;
};

// The part of the floor round that vertex, unless it has a junction or has been looked at before.
std::optional<Corridor> corridorThrough(Floor& floor, Vertex origin, VertexTable<char>& seen) {
  const Neighbours sides = floor.adjoining(origin);
  if (std::exchange(seen.edit(origin), 1) != 0 || sides.size() > 2) return std::nullopt;
  Corridor corridor{{origin}};
  for (Vertex here : sides) {
    std::ranges::reverse(corridor.vertices);
    while (here != origin) {
      const Neighbours onward = floor.adjoining(here);
      if (std::exchange(seen.edit(here), 1) != 0 || onward.size() > 2) return std::nullopt;
      const Vertex behind = corridor.vertices.back();
      corridor.vertices.push_back(here);
      if (onward.size() == 1) break;
      here = onward[onward[0] == behind ? 1 : 0];
    }
    corridor.isRing = here == origin;
    if (corridor.isRing) break;
  }
  return corridor;
}

class SnagFinder {
 public:
  explicit SnagFinder(Problem& problem) : problem_(problem) {}

  Request<std::vector<FleetSnag>> run() {
    for (int agent = 0; agent < problem_.size(); ++agent) {
      checkEnds(agent);
      const Vertex start = problem_.starts()[agent];
      auto measuring = inInstalments([&](Budget& budget) { return problem_.measure(agent, start, budget); });
      co_await measuring;
      checkWay(agent);
      if (!problem_.isTooLarge()) continue;
      snags_.push_back({Kind::outOfMemory});
      co_return std::move(snags_);
    }
    VertexTable<char> seen;
    for (const Vertex start : problem_.starts()) {
      if (const auto corridor = corridorThrough(problem_.floor(), start, seen)) checkOrder(*corridor);
    }
    co_return std::move(snags_);
  }

 private:
  void note(Kind kind, int agent, int other = nobody) {
    snags_.push_back({kind, agent, other});
    problem_.setGoal(agent, noVertex);
  }

  void checkEnds(int agent) {
    const Floor& floor = problem_.floor();
    const Vertex start = problem_.starts()[agent];
    const Vertex goal = problem_.goalOf(agent);
    if (!floor.canStand(floor.cellOf(start))) return note(Kind::startBlocked, agent);
    if (startsAt_[start] != nobody) return note(Kind::sharedStart, agent, startsAt_[start]);
    startsAt_.edit(start) = agent;
    if (goal != noVertex && !floor.canEnter(floor.cellOf(goal))) note(Kind::goalBlocked, agent);
  }

  void checkWay(int agent) {
    const Vertex goal = problem_.goalOf(agent);
    if (goal == noVertex) return;
    if (problem_.distance(agent, problem_.starts()[agent]) == never) return note(Kind::unreachable, agent);
    if (endsAt_[goal] != nobody) return note(Kind::sharedGoal, agent, endsAt_[goal]);
    endsAt_.edit(goal) = agent;
  }

  // Nobody overtakes in a corridor, and in a ring only the first place is free to choose.
  void checkOrder(const Corridor& corridor) {
    std::vector<int> byStart;
    std::vector<int> byGoal;
    for (const Vertex vertex : corridor.vertices) {
      const int agent = startsAt_[vertex];
      if (agent != nobody && problem_.goalOf(agent) != noVertex) byStart.push_back(agent);
      if (endsAt_[vertex] != nobody) byGoal.push_back(endsAt_[vertex]);
    }
    if (corridor.isRing && !byStart.empty()) {
      std::ranges::rotate(byGoal, std::ranges::find(byGoal, byStart.front()));
    }
    for (std::size_t place = 0; place < byStart.size(); ++place) {
      if (byStart[place] != byGoal[place]) note(Kind::cannotPass, byStart[place], byGoal[place]);
    }
  }

  Problem& problem_;
  VertexTable<int> startsAt_{nobody};
  VertexTable<int> endsAt_{nobody};
  std::vector<FleetSnag> snags_;
};

}  // namespace

Request<std::vector<FleetSnag>> removeSnags(Problem& problem) {
  SnagFinder finder(problem);
  co_return co_await finder.run();
}

}  // namespace headoff::fleet
