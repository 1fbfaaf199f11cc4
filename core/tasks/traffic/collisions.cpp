#include "tasks/traffic/collisions.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "base/sort.hpp"
#include "base/text.hpp"
#include "tasks/traffic/holds.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {
namespace {

constexpr double shortestCollision = 1e-6;
// A crowd that ignores traffic would otherwise bury every other event.
constexpr std::size_t mostCollisions = 1000;
constexpr std::size_t mostMarks = 50;

struct Collision {
  int first;
  int second;
  double time;
  Cell cell;

  bool isSamePair(const Collision& other) const { return first == other.first && second == other.second; }
  bool operator<(const Collision& other) const {
    if (!isSamePair(other)) return first != other.first ? first < other.first : second < other.second;
    if (time != other.time) return time < other.time;
    return cell.y != other.cell.y ? cell.y < other.cell.y : cell.x < other.cell.x;
  }
};

// Finds all who hold one cell together during a tick, in time proportional to the number of agents.
class Overlaps {
 public:
  // The first for each pair, in order of pairs.
  std::vector<Collision> find(const Stage& stage, double from, double to) {
    walkers_.resize(stage.agents().size());
    buckets_.assign(std::bit_ceil(8 * walkers_.size()), -1);
    entries_.clear();
    std::vector<Collision> found;
    for (const Agent& agent : stage.agents()) {
      if (agent.removed || found.size() > 16 * mostCollisions) continue;
      for (const Claim& claim : claimsDuring(agent, from, to)) {
        claim.box.forEach([&](Cell cell) {
          enter(stage, {cell, std::max(claim.from, from), std::min(claim.to, to), agent.index}, found);
        });
      }
    }
    sortAll(found);
    found.erase(std::unique(found.begin(), found.end(), std::mem_fn(&Collision::isSamePair)), found.end());
    return found;
  }

 private:
  struct Walker {
    int planVersion = -1;
    double validUntil = 0;
    std::vector<Claim> claims;
  };
  struct Entry {
    Cell cell;
    double from;
    double to;
    int agent;
    int next = -1;
  };

  // A step lasts many ticks, so its claim is kept. Claims that are over do no harm.
  const std::vector<Claim>& claimsDuring(const Agent& agent, double from, double to) {
    Walker& walker = walkers_[agent.index];
    if (isFree(agent, walker)) {
      walker.claims.clear();
    } else if (walker.planVersion != agent.planVersion || walker.validUntil < to) {
      walker.claims = claimsOf(agent.plan, sizeOf(agent), from, to);
      walker.validUntil = walker.claims.empty() ? to : walker.claims.back().to;
      walker.planVersion = agent.planVersion;
    }
    return walker.claims;
  }

  static bool isFree(const Agent& agent, const Walker& walker) {
    return agent.pose.isBox || (walker.planVersion != agent.planVersion && isFreeBody(agent));
  }

  void enter(const Stage& stage, Entry entry, std::vector<Collision>& found) {
    const std::uint32_t mixed = static_cast<std::uint32_t>(entry.cell.x) + 40503U * entry.cell.y;
    int& bucket = buckets_[mixed & (buckets_.size() - 1)];
    for (int index = bucket; index >= 0; index = entries_[index].next) {
      const Entry& other = entries_[index];
      const double begins = std::max(other.from, entry.from);
      if (other.cell != entry.cell || other.agent == entry.agent) continue;
      if (std::min(other.to, entry.to) - begins <= shortestCollision) continue;
      if (areHunterAndQuarry(stage.agents()[other.agent], stage.agents()[entry.agent])) continue;
      found.push_back({other.agent, entry.agent, begins, entry.cell});
    }
    entry.next = std::exchange(bucket, static_cast<int>(entries_.size()));
    entries_.push_back(entry);
  }

  std::vector<Walker> walkers_;
  std::vector<int> buckets_;
  std::vector<Entry> entries_;
};

class CollisionWatch : public Cloneable<CollisionWatch, System> {
 public:
  void configure(Stage& /*stage*/, const Value& value) override { enabled_ = value.isNull() || value.flag(); }

  void tick(Stage& stage) override {
    const double from = std::exchange(watchedUntil_, stage.now());
    if (!enabled_ || stage.agents().size() < 2 || seen_.size() == mostCollisions) return;
    std::vector<Collision> overlaps = stage.scratch<Overlaps>().find(stage, from, stage.now());
    auto before = ongoing_.begin();
    for (const Collision& overlap : overlaps) {
      while (before != ongoing_.end() && *before < overlap && !before->isSamePair(overlap)) ++before;
      const bool isNew = before == ongoing_.end() || !before->isSamePair(overlap);
      if (isNew && seen_.size() < mostCollisions) report(stage, overlap);
    }
    ongoing_ = std::move(overlaps);
  }

  void draw(const Stage& /*stage*/, Overlay& overlay) const override {
    std::vector<Cell> marks;
    for (std::size_t i = seen_.size() - std::min(seen_.size(), mostMarks); i < seen_.size(); ++i) {
      marks.push_back(seen_[i].cell);
    }
    overlay.add(Form::markers, Role::bad, "Collision", marks);
  }

  const Log<Collision>& seen() const { return seen_; }
  RightOfWay& order() { return order_; }

 private:
  // The event belongs to the one who might have given way.
  void report(Stage& stage, const Collision& collision) {
    seen_.push(collision);
    Agent* blamed = &stage.agents()[collision.second];
    Agent* other = &stage.agents()[collision.first];
    const auto canGiveWay = [](const Agent& agent) { return !agent.announced && agent.running(); };
    if (other->announced != blamed->announced ? blamed->announced
                                              : canGiveWay(*other) && !canGiveWay(*blamed)) {
      std::swap(blamed, other);
    }
    stage.record(
        {collision.time, blamed->index, "collision",
         say("Collides with {} at {}: both hold that cell from {} s{}.", quote(other->id), collision.cell,
             collision.time, seen_.size() == mostCollisions ? "; later collisions are not reported" : ""),
         Value::record({{"at", collision.cell}, {"with", other->id}})});
    if (blamed->running()) blamed->why = stage.events().back().why;
  }

  bool enabled_ = true;
  double watchedUntil_ = 0;
  std::vector<Collision> ongoing_;
  Log<Collision> seen_;
  RightOfWay order_;  // kept here because every run has this system
};

}  // namespace

SceneKey collisionsKey() {
  return {Param::flag("collisions", "Report and mark collisions between agents that walk the grid.", true)
              .advanced(),
          [] { return std::make_unique<CollisionWatch>(); }};
}

bool hasCollided(const Stage& stage, const Agent& agent, double since) {
  const Log<Collision>& seen = stage.systemAtOnce<CollisionWatch>()->seen();
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (seen[i].time >= since && (seen[i].first == agent.index || seen[i].second == agent.index)) return true;
  }
  return false;
}

RightOfWay& rightOfWay(const Stage& stage) { return stage.systemAtOnce<CollisionWatch>()->order(); }

}  // namespace headoff
