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

// False when neither can pass the other.
bool tellOfPassing(Stage& stage, const TrafficState& traffic, const Collision& meeting) {
  const bool firstPasses = traffic.canPass(meeting.first, meeting.second);
  if (!firstPasses && !traffic.canPass(meeting.second, meeting.first)) return false;
  const Agent& passer = stage.agents()[firstPasses ? meeting.first : meeting.second];
  const Agent& other = stage.agents()[firstPasses ? meeting.second : meeting.first];
  const Mover& obstacle = traffic.movers[other.index];
  const double toll = obstacle.tollFor(passer.abilities);
  constexpr std::array verbs{"Jumps over", "Crawls under", "Flies over", "Squeezes past"};
  for (const Mode mode : {Mode::fly, Mode::jump, Mode::crawl, Mode::squeeze}) {
    const bool isShared = obstacle.difficulty.has(mode) && passer.abilities.has(mode);
    if (!isShared || obstacle.difficulty[mode] - passer.abilities[mode] > toll) continue;
    const std::string why =
        say("{} {} at {}: difficulty {} against ability {} adds {} to the cost of each cell.",
            verbs[static_cast<int>(mode)], quote(other.id), meeting.cell, obstacle.difficulty[mode],
            passer.abilities[mode], toll);
    stage.record({meeting.time, passer.index, modeNames[static_cast<int>(mode)], why,
                  Value::record({{"at", meeting.cell}, {"with", other.id}})});
    break;
  }
  return true;
}

class CollisionReporter : public Cloneable<CollisionReporter, System> {
 public:
  void configure(Stage& /*stage*/, const Value& value) override { enabled_ = value.isNull() || value.flag(); }

  void tick(Stage& stage) override {
    const double from = std::exchange(watchedUntil_, stage.now());
    if (!enabled_ || stage.agents().size() < 2 || seen_.size() == mostCollisions) return;
    const TrafficState& traffic = trafficOf(stage);
    std::vector<Collision> found = stage.scratch<CollisionFinder>().find(traffic, from, 16 * mostCollisions);
    auto before = ongoing_.begin();
    for (const Collision& collision : found) {
      while (before != ongoing_.end() && *before < collision && !before->isSamePair(collision)) ++before;
      const bool isNew = before == ongoing_.end() || !before->isSamePair(collision);
      if (isNew && !tellOfPassing(stage, traffic, collision) && seen_.size() < mostCollisions)
        report(stage, collision);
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
