#include "tasks/traffic/collisions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/traffic/movers.hpp"
#include "traffic/collisions.hpp"

namespace headoff {
namespace {

// A crowd that ignores traffic would otherwise bury every other event.
constexpr std::size_t mostCollisions = 1000;
constexpr std::size_t mostMarks = 50;

// Of two who collide, the event belongs to the one with the more freedom to have given way.
int freedomOf(const Agent& agent) {
  if (agent.announced) return 0;
  return agent.running() ? 2 : 1;
}

class CollisionReporter : public Cloneable<CollisionReporter, System> {
 public:
  void configure(Stage& /*stage*/, const Value& value) override { enabled_ = value.isNull() || value.flag(); }

  void tick(Stage& stage) override {
    const double from = std::exchange(watchedUntil_, stage.now());
    if (!enabled_ || stage.agents().size() < 2 || seen_.size() == mostCollisions) return;
    std::vector<Collision> found =
        stage.scratch<CollisionFinder>().find(trafficOf(stage), from, 16 * mostCollisions);
    auto before = ongoing_.begin();
    for (const Collision& collision : found) {
      while (before != ongoing_.end() && *before < collision && !before->isSamePair(collision)) ++before;
      const bool isNew = before == ongoing_.end() || !before->isSamePair(collision);
      if (isNew && seen_.size() < mostCollisions) report(stage, collision);
    }
    ongoing_ = std::move(found);
  }

  void draw(const Stage& /*stage*/, Overlay& overlay) const override {
    std::vector<Cell> marks;
    const std::size_t first = seen_.size() - std::min(seen_.size(), mostMarks);
    for (std::size_t i = first; i < seen_.size(); ++i) marks.push_back(seen_[i].cell);
    overlay.add(Form::markers, Role::bad, "Collision", marks);
  }

  const Log<Collision>& seen() const { return seen_; }

 private:
  void report(Stage& stage, const Collision& collision) {
    seen_.push(collision);
    Agent* blamed = &stage.agents()[collision.second];
    Agent* other = &stage.agents()[collision.first];
    if (freedomOf(*other) > freedomOf(*blamed)) std::swap(blamed, other);
    const char* ending = seen_.size() == mostCollisions ? "; later collisions are not reported" : "";
    const std::string why = say("Collides with {} at {}: both hold that cell from {} s{}.", quote(other->id),
                                collision.cell, collision.time, ending);
    stage.record({collision.time, blamed->index, "collision", why,
                  Value::record({{"at", collision.cell}, {"with", other->id}})});
    if (blamed->running()) blamed->why = why;
  }

  bool enabled_ = true;
  double watchedUntil_ = 0;
  std::vector<Collision> ongoing_;
  Log<Collision> seen_;
};

}  // namespace

SceneKey collisionsKey() {
  return {Param::flag("collisions", "Report and mark collisions between agents that walk the grid.", true)
              .advanced(),
          [] { return std::make_unique<CollisionReporter>(); }};
}

bool hasCollided(const Stage& stage, const Agent& agent, double since) {
  const Log<Collision>& seen = stage.system<CollisionReporter>().seen();
  for (std::size_t i = 0; i < seen.size(); ++i) {
    const bool tookPart = seen[i].first == agent.index || seen[i].second == agent.index;
    if (tookPart && seen[i].time >= since) return true;
  }
  return false;
}

}  // namespace headoff
