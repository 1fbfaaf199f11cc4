#include "fleet/refiner.hpp"

#include <algorithm>
#include <numeric>

namespace headoff::fleet {
namespace {

constexpr int largestGroup = 8;
constexpr int triesToAvoid = 8;

}  // namespace

Refiner::Refiner(Problem& problem, std::vector<Path> paths, Budget statesInARound)
    : problem_(problem),
      paths_(std::move(paths)),
      search_(problem, table_),
      statesInARound_(statesInARound),
      delays_(problem.size()) {
  for (int agent = 0; agent < problem.size(); ++agent) {
    problem.setGoal(agent, paths_[agent].back());
    table_.add(agent, paths_[agent]);
  }
}

int Refiner::delayOf(int agent, int step) {
  const Path& path = paths_[agent];
  return costOf(path) <= step ? 0 : costOf(path) - step - problem_.distance(agent, path[step]);
}

const std::vector<int>& Refiner::delaysAfter(int step) {
  if (std::exchange(stepOfDelays_, step) == step) return delays_;
  for (int agent = 0; agent < problem_.size(); ++agent) delays_[agent] = delayOf(agent, step);
  return delays_;
}

std::int64_t Refiner::delayAfter(int step) {
  const std::vector<int>& delays = delaysAfter(step);
  return std::accumulate(delays.begin(), delays.end(), std::int64_t{0});
}

// The longer its delay, the likelier. Gives nobody when there is no delay.
int Refiner::drawDelayed(Random& random, int step) {
  double lot = random.fraction() * static_cast<double>(delayAfter(step));
  for (int agent = 0; agent < problem_.size(); ++agent) {
    lot -= delays_[agent];
    if (lot < 0) return agent;
  }
  return nobody;
}

// Those who cross its goal last, and then some whom it would meet on a shortest way from a point of its path.
std::vector<int> Refiner::whoIsInTheWay(int agent, Random& random, int step) {
  const Path& path = paths_[agent];
  std::vector<int> met;
  int time = step + random.below(std::max(costOf(path) - step, 1));
  if (random.chance(0.5)) time = step;
  for (Vertex here = path[std::min(time, costOf(path))]; here != path.back(); ++time) {
    Neighbours nearer;
    for (const Vertex next : problem_.floor().exits(here)) {
      if (problem_.distance(agent, next) < problem_.distance(agent, here)) nearer.add(next);
    }
    here = nearer[random.below(nearer.size())];
    const std::span<const PathTable::Stay> stays = table_.staysFrom(here, time);
    if (!stays.empty() && stays.front().steps.first <= time + 1) met.push_back(stays.front().agent);
  }
  random.shuffle(met);
  std::vector<int> crossing;
  for (const PathTable::Stay& stay : table_.staysFrom(path.back(), time)) crossing.push_back(stay.agent);
  met.insert(random.chance(0.75) ? met.begin() : met.end(), crossing.rbegin(), crossing.rend());
  return met;
}

std::vector<int> Refiner::groupRound(int agent, Random& random, int step) {
  const int size = random.between(1, largestGroup);
  std::vector<int> group{agent};
  for (const int other : whoIsInTheWay(agent, random, step)) {
    if (std::ssize(group) == size) break;
    const bool isUnderWay = costOf(paths_[other]) > step;
    if (isUnderWay && std::ranges::find(group, other) == group.end()) group.push_back(other);
  }
  if (random.chance(0.25)) random.shuffle(group);
  return group;
}

// Keeps the new paths if together they cost at most `allowance` more than the old.
Request<bool> Refiner::replan(const std::vector<int>& group, int step, int allowance) {
  for (const int agent : group) {
    allowance += delayOf(agent, step);
    table_.remove(paths_[agent]);
  }
  std::vector<Path> fresh;
  const Budget stopsAt = expanded_ + statesInARound_;
  for (const int agent : group) {
    Path path(paths_[agent].begin(), paths_[agent].begin() + step + 1);
    const int soonest = step + problem_.distance(agent, path.back());
    search_.begin(agent, path.back(), step, soonest + allowance, stopsAt - expanded_);
    co_await search_;
    expanded_ += search_.expanded();
    if (!search_.found()) break;
    search_.extend(path);
    allowance -= costOf(path) - soonest;
    while (path.size() > 1 && path[path.size() - 2] == path.back()) path.pop_back();
    table_.add(agent, path);
    fresh.push_back(std::move(path));
  }
  if (fresh.size() == group.size()) {
    for (std::size_t place = 0; place < group.size(); ++place) paths_[group[place]] = std::move(fresh[place]);
    for (const int agent : group) delays_[agent] = delayOf(agent, std::max(stepOfDelays_, 0));
    co_return true;
  }
  for (const Path& path : fresh) table_.remove(path);
  for (const int agent : group) table_.add(agent, paths_[agent]);
  co_return false;
}

Request<std::vector<int>> Refiner::improve(Random& random, int step) {
  const int agent = drawDelayed(random, step);
  if (agent == nobody) co_return {};
  // Most of the delay comes late in a path, where the searches are small.
  if (random.chance(0.5)) step += random.below(costOf(paths_[agent]) - step);
  std::vector<int> group = groupRound(agent, random, step);
  co_await Spend{problem_.size() + problem_.takeWork()};
  const bool isBetter = co_await replan(group, step, -1);
  if (!isBetter) group.clear();
  co_return group;
}

bool Refiner::isRunOver(int agent) const {
  const Path& path = paths_[agent];
  for (int step = 1; step <= costOf(path); ++step) {
    if (problem_.isTaken(path[step], step)) return true;
  }
  return problem_.outsiders()->freeFrom(problem_.floor().cellOf(path.back())) > costOf(path);
}

Request<> Refiner::avoidOutsiders(Random& random) {
  for (int agent = 0; problem_.outsiders() != nullptr && agent < problem_.size(); ++agent) {
    for (int tries = 0; tries < triesToAvoid && isRunOver(agent); ++tries) {
      const std::vector<int> group = tries == 0 ? std::vector{agent} : groupRound(agent, random, 0);
      co_await replan(group, 0, costOf(paths_[agent]) + problem_.outsiders()->horizon());
    }
    co_await Spend{costOf(paths_[agent])};
  }
  co_return {};
}

}  // namespace headoff::fleet
