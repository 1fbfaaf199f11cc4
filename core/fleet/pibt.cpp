#include "fleet/pibt.hpp"

#include <algorithm>

namespace headoff::fleet {
namespace {

// Pushing recurses, and the stack of a WebAssembly engine is small.
constexpr int longestPush = 1000;
// One-way tiles can make a corridor lead round and round.
constexpr int longestCorridor = 4096;

}  // namespace

bool Pibt::advance(const Configuration& from, int step, std::span<const int> order,
                   std::span<const FixedMove> fixed) {
  from_ = from;
  to_.assign(from.size(), noVertex);
  step_ = step;
  wasHeldUp_ = false;
  push_ = {};
  leaderOf_.resize(from.size());
  promotions_.clear();
  for (const int agent : order) standing_.edit(from[agent]) = agent;
  for (const FixedMove& each : fixed) claim(each.agent, each.to);

  bool fits = true;
  // Those whom an outsider is about to run over go first. One that is cornered stays, which is no failure.
  for (const bool onlyThreatened : {true, false}) {
    for (const int agent : order) {
      if (!fits || to_[agent] != noVertex) continue;
      if (onlyThreatened && !problem_.isTaken(from[agent], step)) continue;
      push_ = {agent};
      fits = move(agent, 0);
    }
  }
  for (const int agent : order) {
    standing_.edit(from[agent]) = nobody;
    if (to_[agent] != noVertex) coming_.edit(to_[agent]) = nobody;
  }
  return fits;
}

void Pibt::claim(int agent, Vertex vertex) {
  to_[agent] = vertex;
  leaderOf_[agent] = push_.leader;
  coming_.edit(vertex) = agent;
}

bool Pibt::move(int agent, int depth) {
  const Vertex here = from_[agent];
  Options options = optionsOf(agent);
  const int partner = partnerToPull(agent, options.bestFirst[0].to);
  if (partner != nobody) std::reverse(options.bestFirst.begin(), options.bestFirst.begin() + options.count);
  if (problem_.outsiders() != nullptr) dropTaken(agent, options);

  for (int choice = 0; choice < options.count; ++choice) {
    const Vertex to = options.bestFirst[choice].to;
    const int other = to == here ? nobody : standing_[to];
    if (coming_[to] != nobody && leaderOf_[coming_[to]] != push_.leader) push_.metOthers = true;
    if (coming_[to] != nobody || (other != nobody && to_[other] == here)) continue;
    const bool pushes = other != nobody && to_[other] == noVertex;
    if (pushes && depth == longestPush) continue;
    claim(agent, to);
    if (pushes && !move(other, depth + 1)) {
      noteFailedPush(other, depth);
      continue;
    }
    if (choice == 0 && partner != nobody) pull(partner, here);
    return true;
  }
  claim(agent, here);
  return false;
}

void Pibt::noteFailedPush(int pushed, int depth) {
  if (push_.metOthers) return;
  if (problem_.distance(pushed, from_[push_.leader]) < problem_.distance(pushed, from_[pushed])) {
    push_.wantsOut = pushed;
  }
  if (depth > 0 || push_.wantsOut == nobody) return;
  promotions_.push_back({std::exchange(push_.wantsOut, nobody), push_.leader});
}

// Nearest to the goal first, then least in the neighbours' way (Okumura and Nagai, 2025), then sparing those
// who are home, then by lot.
Pibt::Options Pibt::optionsOf(int agent) {
  const Vertex here = from_[agent];
  const Neighbours around = problem_.floor().exits(here);
  const bool hasGoal = problem_.goalOf(agent) != noVertex;
  std::uint64_t lots = random_.next();
  Options options;
  const auto add = [&](Vertex to) {
    const std::int64_t distance = hasGoal ? problem_.distance(agent, to) : static_cast<int>(to != here);
    // Past a one-way tile, there may be no way back.
    if (distance == never && to != here) return;
    const auto lot = static_cast<std::int64_t>(lots & 0xfffU);
    lots >>= 12U;
    const int other = to == here ? nobody : standing_[to];
    const int disturbs = other != nobody && problem_.isHome(other, to) ? 1 : 0;
    const int nuisance = 2 * countHindered(agent, around, to) + disturbs;
    const Option option{to, (distance * 16 + nuisance) * 0x1000 + lot};
    int place = options.count++;
    for (; place > 0 && options.bestFirst[place - 1].rank > option.rank; --place) {
      options.bestFirst[place] = options.bestFirst[place - 1];
    }
    options.bestFirst[place] = option;
  };
  add(here);
  for (const Vertex to : around) add(to);
  return options;
}

// How many neighbours would find the agent ahead of them again if it moved there.
int Pibt::countHindered(int agent, const Neighbours& around, Vertex to) {
  int count = 0;
  for (const Vertex beside : around) {
    const int other = standing_[beside];
    if (other == nobody || beside == to) continue;
    if (problem_.distance(other, to) < problem_.distance(other, from_[agent])) ++count;
  }
  return count;
}

// Staying is always allowed, but comes last where an outsider is due.
void Pibt::dropTaken(int agent, Options& options) {
  int kept = 0;
  bool staysFree = false;
  for (int choice = 0; choice < options.count; ++choice) {
    const Option option = options.bestFirst[choice];
    if (problem_.isTaken(option.to, step_)) {
      wasHeldUp_ = wasHeldUp_ || choice == 0;
      continue;
    }
    staysFree = staysFree || option.to == from_[agent];
    options.bestFirst[kept++] = option;
  }
  if (!staysFree) options.bestFirst[kept++] = {from_[agent], 0};
  options.count = kept;
}

int Pibt::partnerToPull(int agent, Vertex best) {
  const Vertex here = from_[agent];
  if (best == here) return nobody;
  const int ahead = standing_[best];
  int partner = nobody;
  if (ahead != nobody && to_[ahead] == noVertex && mustSwap(agent, ahead, here, best)) partner = ahead;
  // One that would follow it in, and then need to get past, is let in first.
  for (const Vertex beside : problem_.floor().exits(here)) {
    const int follower = beside == best ? nobody : standing_[beside];
    if (partner == nobody && follower != nobody && mustSwap(follower, agent, here, best)) partner = follower;
  }
  return partner != nobody && leadsToJunction(best, here) ? partner : nobody;
}

void Pibt::pull(int partner, Vertex to) {
  if (to_[partner] != noVertex || coming_[to] != nobody || problem_.isTaken(to, step_)) return;
  if (problem_.floor().hasStep(from_[partner], to) && problem_.distance(partner, to) < never)
    claim(partner, to);
}

// Whether pushing on would only end with the two still on the wrong sides of each other.
bool Pibt::mustSwap(int pusher, int puller, Vertex behind, Vertex ahead) {
  if (problem_.goalOf(pusher) == noVertex) return false;
  const auto pushesOn = [&] { return problem_.distance(pusher, ahead) < problem_.distance(pusher, behind); };
  while (pushesOn()) {
    const Onward onward = onwardFrom(ahead, behind);
    if (onward.count > 1) return false;
    if (onward.count == 0) break;
    behind = std::exchange(ahead, onward.last);
  }
  if (problem_.goalOf(puller) == noVertex) return pushesOn();
  const bool wantsBack = problem_.distance(puller, behind) < problem_.distance(puller, ahead);
  return wantsBack && (behind == problem_.goalOf(pusher) || pushesOn());
}

bool Pibt::leadsToJunction(Vertex behind, Vertex ahead) {
  const Vertex origin = behind;
  for (int length = 0; length < longestCorridor && ahead != origin; ++length) {
    const Onward onward = onwardFrom(ahead, behind);
    if (onward.count != 1) return onward.count > 1;
    behind = std::exchange(ahead, onward.last);
  }
  return false;
}

// A bay in which somebody is at home is no way on.
Pibt::Onward Pibt::onwardFrom(Vertex vertex, Vertex behind) {
  Onward onward;
  for (const Vertex next : problem_.floor().exits(vertex)) {
    if (next == behind) continue;
    const int other = standing_[next];
    if (other != nobody && problem_.goalOf(other) == next && problem_.floor().exits(next).size() == 1)
      continue;
    onward = {onward.count + 1, next};
  }
  return onward;
}

}  // namespace headoff::fleet
