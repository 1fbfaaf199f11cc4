#include <algorithm>

#include "base/text.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/pursuit/territory.hpp"

namespace headoff {
namespace {

// The escapes that are weighed are the cells nearest to the target, up to this many.
constexpr int cellsWeighed = 1000;
constexpr std::size_t mostMates = 7;
constexpr double cellsBetweenTurns = 12;
constexpr double cellsWithoutGain = 3.5;
constexpr double cellsToAFreshStart = 2;

// One pursuer's view of the ground round the target.
class Encirclement {
 public:
  explicit Encirclement(const Sighting& sighting)
      : sighting_(sighting),
        start_(nextCentre(sighting.stage, sighting.target)),
        fromTarget_(sighting.stage.mobilityOf(sighting.target), start_, sighting.target.speed) {
    fromTarget_.spread(infinity, cellsWeighed);
    expanded_ = fromTarget_.expanded();
    const double ownDelay = delayOf(sighting.self);
    for (const Agent* mate : pursuersOf(sighting.stage, sighting.target)) {
      if (mate == &sighting.self || delayOf(*mate) == infinity || mates_.size() == mostMates) continue;
      mates_.emplace_back(sighting.stage, *mate, nextCentre(sighting.stage, *mate));
      const double lead = ownDelay - delayOf(*mate);
      if (lead > 1e-9 || (lead > -1e-9 && mate->index < sighting.self.index)) hasNearerMate_ = true;
    }
  }

  bool isNear() const { return delayOf(sighting_.self) < infinity; }
  bool hasMates() const { return !mates_.empty(); }
  bool hasNearerMate() const { return hasNearerMate_; }
  double distanceFromTarget(Cell cell) const { return fromTarget_.timeAt(cell); }

  // The cells that the target still reaches first, if this pursuer makes for that place.
  std::vector<Cell> escapesLeft(Waypoint place) {
    Threat own(sighting_.stage, sighting_.self, place);
    std::vector<Threat*> threats{&own};
    for (Threat& mate : mates_) threats.push_back(&mate);
    const Flood safe = safeGround(sighting_.stage, sighting_.target, start_, threats,
                                  fromTarget_.frontierTime(), cellsWeighed);
    expanded_ += safe.expanded() + own.expanded();
    return safe.reached();
  }

  void count() const {
    int expanded = expanded_;
    for (const Threat& mate : mates_) expanded += mate.expanded();
    sighting_.stage.countSearchAtOnce(sighting_.self, expanded);
  }

 private:
  // About how long the pursuer needs to reach the target's place.
  double delayOf(const Agent& pursuer) const {
    const double walk = distanceFromTarget(nearestCell(sighting_.stage.positionOf(pursuer))) - start_.time;
    return walk * sighting_.target.speed / pursuer.speed;
  }

  const Sighting& sighting_;
  Waypoint start_;
  Flood fromTarget_;
  std::vector<Threat> mates_;
  bool hasNearerMate_ = false;
  int expanded_ = 0;
};

struct Closing {
  Cell step;
  std::vector<Cell> escapes;
};

class TeamTactic : public Cloneable<TeamTactic, AimingTactic> {
 public:
  using Cloneable::Cloneable;

 private:
  // The nearest pursuer always presses, since a team that only guards never catches.
  std::optional<Aim> choose(const Sighting& sighting) override {
    const Vec heading = sighting.self.plan.velocityBefore(sighting.from.time);
    if (dot(heading, heading_) < 0) turnedAt_ = sighting.stage.now();
    if (heading != Vec{}) heading_ = heading;
    Aim aim = aimAtTarget(sighting);
    if (pursuersOf(sighting.stage, sighting.target).size() < 2) return aim;
    Encirclement ring(sighting);
    if (ring.isNear() && ring.hasNearerMate()) {
      closeOff(sighting, ring, aim);
    } else if (ring.isNear() && ring.hasMates()) {
      aim.reason = say("Is the nearest, so drives {} from {}", sighting.target.id, aim.cell);
    }
    ring.count();
    return aim;
  }

  void closeOff(const Sighting& sighting, Encirclement& ring, Aim& aim) {
    std::vector<Closing> options;
    sighting.mobility.forEachStep(nearestCell(sighting.from.at), [&](Cell to, double cost) {
      options.push_back(
          {to, ring.escapesLeft({to.centre(), sighting.from.time + cost / sighting.self.speed})});
    });
    if (options.empty()) return;
    const auto nearness = [&](const Closing& option) { return ring.distanceFromTarget(option.step); };
    const Closing& straight = *std::ranges::min_element(options, {}, nearness);
    const Closing& best = *std::ranges::min_element(options, {}, [&](const Closing& option) {
      const bool isOpen = &option == &straight || mayHead(sighting, option.step);
      return std::pair(isOpen ? option.escapes.size() : cellsWeighed + 1, nearness(option));
    });
    const bool closesOff =
        stillGains(sighting, best.escapes.size()) && best.escapes.size() < straight.escapes.size();
    const std::vector<Cell>& escapes = (closesOff ? best : straight).escapes;
    if (closesOff) {
      aim.cell = best.step;
      aim.reason = say("Closes off by {}, which leaves {} {} cells where a plain chase leaves {}", best.step,
                       sighting.target.id, escapes.size(), straight.escapes.size());
      aim.workings.add(Form::arrows, Role::rejected, "Plain chase",
                       {sighting.from.at, straight.step.centre()});
    } else {
      aim.reason = say("Gains nothing on the {} cells left to {} by closing off, so runs at {}",
                       escapes.size(), sighting.target.id, aim.cell);
    }
    aim.isFirm = true;
    aim.details.set("escapes", escapes.size());
    aim.workings.setOwner(sighting.target.index);
    aim.workings.add(Form::cells, Role::region, "Left to the target", escapes);
  }

  // Otherwise closing off and the plain chase would take turns at undoing each other's steps.
  bool mayHead(const Sighting& sighting, Cell step) const {
    return dot(step.centre() - sighting.from.at, heading_) >= 0 ||
           (sighting.stage.now() - turnedAt_) * sighting.self.speed > cellsBetweenTurns;
  }

  // While the target stays about one place, closing off must keep setting new lows. Otherwise the pursuer
  // would hover where it covers most, instead of coming nearer.
  bool stillGains(const Sighting& sighting, std::size_t escapes) {
    if (escapes < fewestEscapes_ || distance(sighting.position, targetThen_) > cellsToAFreshStart) {
      fewestEscapes_ = escapes;
      targetThen_ = sighting.position;
      gainedAt_ = sighting.stage.now();
    }
    return (sighting.stage.now() - gainedAt_) * sighting.self.speed <= cellsWithoutGain;
  }

  Vec heading_;
  double turnedAt_ = -infinity;
  std::size_t fewestEscapes_ = cellsWeighed + 1;
  Vec targetThen_;
  double gainedAt_ = 0;
};

}  // namespace

ChaseMethod teamMethod() {
  return {{"team", "The nearest pursuer presses, and the others close off the target's escapes.",
           withSearchParams()},
          [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<TeamTactic>(task); }};
}

}  // namespace headoff
