#include "traffic/collisions.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/sort.hpp"

namespace headoff {
namespace {

constexpr double shortestCollision = 1e-6;

// In lockstep, one may enter a cell as another leaves it. Round a corner, that brings them to 0.707 apart.
bool followInStep(const Mover& a, const Mover& b, double now) {
  return a.keepsLockstep && b.keepsLockstep &&
         distance(a.plan->positionAt(now), b.plan->positionAt(now)) > 0.7;
}

}  // namespace

bool Collision::operator<(const Collision& other) const {
  if (first != other.first) return first < other.first;
  if (second != other.second) return second < other.second;
  if (time != other.time) return time < other.time;
  return cell.y != other.cell.y ? cell.y < other.cell.y : cell.x < other.cell.x;
}

std::vector<Collision> CollisionFinder::find(const TrafficState& traffic, double from, std::size_t limit) {
  known_.resize(traffic.movers.size());
  buckets_.assign(std::bit_ceil(8 * known_.size()), -1);
  entries_.clear();
  std::vector<Collision> found;
  for (int index = 0; index < std::ssize(known_) && found.size() <= limit; ++index) {
    if (!traffic.movers[index].plan) continue;
    for (const Occupancy& occupancy : occupanciesDuring(traffic, index, from)) {
      const double begins = std::max(occupancy.from, from);
      const double ends = std::min(occupancy.to, traffic.now);
      occupancy.box.forEach([&](Cell cell) { enter(traffic, {cell, begins, ends, index}, found); });
    }
  }
  sortAll(found);
  const auto isSamePair = [](const Collision& a, const Collision& b) { return a.isSamePair(b); };
  found.erase(std::unique(found.begin(), found.end(), isSamePair), found.end());
  return found;
}

// A step lasts many spans, so what it occupies is kept. Occupancies that are over do no harm.
const std::vector<Occupancy>& CollisionFinder::occupanciesDuring(const TrafficState& traffic, int index,
                                                                 double from) {
  const Mover& mover = traffic.movers[index];
  Known& known = known_[index];
  if (known.plan != mover.plan || known.validUntil < traffic.now) {
    known.plan = mover.plan;
    known.occupancies = occupanciesOf(*mover.plan, mover.size, from, traffic.now);
    known.validUntil = known.occupancies.empty() ? traffic.now : known.occupancies.back().to;
  }
  return known.occupancies;
}

void CollisionFinder::enter(const TrafficState& traffic, Entry entry, std::vector<Collision>& found) {
  const auto x = static_cast<std::uint32_t>(entry.cell.x);
  const auto y = static_cast<std::uint32_t>(entry.cell.y);
  int& bucket = buckets_[(x + 40503U * y) & (buckets_.size() - 1)];
  for (int index = bucket; index >= 0; index = entries_[index].next) {
    const Entry& other = entries_[index];
    if (other.cell != entry.cell || other.mover == entry.mover) continue;
    const double begins = std::max(other.from, entry.from);
    const double ends = std::min(other.to, entry.to);
    if (ends - begins <= shortestCollision || traffic.arePursuerAndTarget(other.mover, entry.mover)) continue;
    if (followInStep(traffic.movers[other.mover], traffic.movers[entry.mover], traffic.now)) continue;
    found.push_back({other.mover, entry.mover, begins, entry.cell});
  }
  entry.next = bucket;
  bucket = static_cast<int>(entries_.size());
  entries_.push_back(entry);
}

}  // namespace headoff
