#include "base/text.hpp"
#include "space/sight.hpp"
#include "tasks/pursuit/flood.hpp"
#include "tasks/pursuit/iteration.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

constexpr double respawnDistance = 12;
constexpr int respawnCellsTried = 4096;

// The cell that the target cannot see whose walk from it is nearest to the respawn distance.
std::optional<Cell> hidingPlace(const Sighting& sighting, double nearerThan) {
  Flood flood(sighting.mobility, {footholdNear(sighting.mobility, sighting.position).centre(), 0}, 1);
  flood.spread(2 * respawnDistance, respawnCellsTried);
  sighting.stage.countSearchAtOnce(sighting.self, flood.expanded());
  std::optional<Cell> best;
  double leastError = respawnDistance / 2;
  for (const Cell cell : flood.reached()) {
    const double error = std::abs(flood.timeAt(cell) - respawnDistance);
    if (error >= leastError || distance(cell.centre(), sighting.position) >= nearerThan) continue;
    if (hasLineOfSight(sighting.stage.grid(), sighting.position, cell.centre())) continue;
    if (!sighting.stage.referenceFinder().connected(nearestCell(sighting.from.at), cell,
                                                    sighting.self.abilities)) {
      continue;
    }
    leastError = error;
    best = cell;
  }
  return best;
}

bool respawnIfFar(const Sighting& sighting) {
  Stage& stage = sighting.stage;
  Agent& self = sighting.self;
  const Vec here = stage.positionOf(self);
  const double gap = distance(here, sighting.position);
  const double farRange = sighting.task["farRange"].number();
  if (gap <= farRange || hasLineOfSight(stage.grid(), sighting.position, here)) return false;
  const std::optional<Cell> place = hidingPlace(sighting, farRange);
  if (!place) return false;
  const Waypoint arrival{place->centre(), stage.now()};
  self.track.close(self.plan, stage.now());
  self.track.jumpTo(arrival);
  self.plan = Route({arrival});
  ++self.planVersion;
  stage.explain(self, "respawn",
                say("Is unseen and {} cells from {}, beyond {}, so reappears out of sight at {}.",
                    decimal(gap, 1), sighting.target.id, farRange, *place),
                Value::record({{"at", *place}}));
  return true;
}

class SchemeTactic : public Cloneable<SchemeTactic, AimingTactic> {
 public:
  using Cloneable::Cloneable;

 private:
  std::optional<Aim> choose(const Sighting& seen) override {
    Sighting sighting = seen;
    const bool mayRespawn = seen.task["respawn"].flag() && triedAt_ != seen.stage.now();
    triedAt_ = seen.stage.now();
    if (mayRespawn && respawnIfFar(seen)) {
      sighting.from = seen.self.plan.waypoints().front();
      iteration_ = {};
      forgetWay();
    }
    if (Iteration::applies(sighting)) return iteration_.aim(sighting);
    return aimInRealTime(sighting, sighting.task["closeRange"].number(), sighting.task["density"].number());
  }

  Iteration iteration_;
  double triedAt_ = -1;  // a thought that is cut and repeated tries only once
};

}  // namespace

ChaseMethod schemeMethod() {
  Params params = Iteration::params();
  params.push_back(Param::number("closeRange", "Closing time is used only this near to the target.",
                                 defaultCloseRange, 0, 64, "cells"));
  params.push_back(Param::number("density", "The greatest share of walls at which closing time is used.",
                                 defaultDensityLimit, 0, 1));
  params.push_back(Param::flag("respawn", "When far away and unseen, reappear near the target.", false));
  params.push_back(
      Param::number("farRange", "How far away it must be to respawn.", 40, 1, 4096, "cells").advanced());
  return {{"scheme",
           "The paper's whole scheme: iterates on a known route, and otherwise picks a rule by the walls.",
           withSearchParams(std::move(params))},
          [](const Value& task) -> std::unique_ptr<Tactic> { return std::make_unique<SchemeTactic>(task); }};
}

}  // namespace headoff
