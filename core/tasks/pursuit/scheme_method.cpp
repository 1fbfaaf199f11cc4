#include "base/text.hpp"
#include "pursuit/iteration.hpp"
#include "pursuit/respawn.hpp"
#include "pursuit/scheme.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/movement.hpp"

namespace headoff {
namespace {

struct SchemeSettings {
  int rounds;
  bool knowsMap;
  SchemeLimits limits;
  bool respawns = false;
  double farRange = infinity;
};

Params iterationParams() {
  return {Param::integer("rounds", "The most searches that the iteration may use.", 8, 1, 64),
          Param::flag("knowsMap", "Without the map, it treats a known route as unknown.", true)};
}

SchemeSettings readIterationSettings(const Value& task) {
  return {.rounds = task["rounds"].integer(), .knowsMap = task["knowsMap"].flag()};
}

ExplainedAim explainIteration(const Iteration& iteration, const ChaseContext& chase) {
  ExplainedAim aim = explainAim(iteration.aim, chase.stage, chase.target);
  const std::size_t count = iteration.rounds.size();
  aim.reason = say("Settles on {} on the route of {} after {} round{}", aim.cell, chase.target.id, count,
                   count == 1 ? "" : "s");
  Value rounds = Value::list();
  std::vector<float> rings;
  for (std::size_t index = 0; index < count; ++index) {
    const auto [meeting, arrival] = iteration.rounds[index];
    rounds.push(Value::record({{"at", meeting.at}, {"pursuer", arrival}, {"target", meeting.time}}));
    if (index == iteration.chosen) continue;
    rings.insert(rings.end(), {static_cast<float>(meeting.at.x), static_cast<float>(meeting.at.y), 0.35F});
    aim.workings.label(Role::detail, meeting.at,
                       say("{}: {} vs {} s", index + 1, decimal(arrival, 1), decimal(meeting.time, 1)));
  }
  aim.workings.add(Form::rings, Role::detail, "Earlier rounds: pursuer vs target", rings);
  aim.details.set("rounds", rounds);
  return aim;
}

void drawScan(const WallScan& scan, Overlay& overlay) {
  const auto& corners = scan.corners;
  overlay.add(Form::polygon, Role::region, "Scanned for walls",
              {corners[0], corners[1], corners[2], corners[3]});
  overlay.add(Form::cells, Role::bad, "Walls counted", scan.blocked);
}

ExplainedAim explainRealTime(const RealTimeAim& choice, const SchemeLimits& limits,
                             const ChaseContext& chase) {
  ExplainedAim aim = explainAim(choice.aim, chase.stage, chase.target);
  const bool isOpen = choice.branch == SchemeBranch::open;
  aim.details.set("rule", isOpen ? "closing-time" : "position");
  std::string verdict;
  if (choice.branch == SchemeBranch::tooFar) {
    verdict = say("{} cells off, beyond {}", decimal(chase.gap(), 1), limits.closeRange);
  } else {
    const char* note = choice.branch == SchemeBranch::cutOff ? ", but cut off" : "";
    verdict = say("{}% blocked{}", decimal(100 * choice.scan.density(), 0), note);
    aim.details.set("density", choice.scan.density());
    drawScan(choice.scan, aim.workings);
    aim.workings.label(isOpen ? Role::good : Role::bad, chase.stage.positionOf(chase.self),
                       say("{}, so by {}", verdict, isOpen ? "closing time" : "position"));
  }
  aim.reason.front() = static_cast<char>(aim.reason.front() - 'A' + 'a');
  aim.reason = say("{}: {}", verdict, aim.reason);
  return aim;
}

std::vector<Vec> positionsOfAll(const Stage& stage) {
  std::vector<Vec> positions;
  for (const Agent& agent : stage.agents()) {
    if (stage.isPresent(agent)) positions.push_back(stage.positionOf(agent));
  }
  return positions;
}

// The way through the scheme that its latest choice took.
struct SchemeTrail {
  const char* branch = nullptr;
  double gap = 0;
  double density = 0;
  double respawnedAt = -infinity;
};

const char* nameOfBranch(SchemeBranch branch) {
  constexpr std::array names{"too-far", "too-dense", "cut-off", "open"};
  return names[static_cast<int>(branch)];
}

class SchemeTactic : public Cloneable<SchemeTactic, AimingTactic> {
 public:
  SchemeTactic(const Value& task, const SchemeSettings& settings) : Cloneable(task), settings_(settings) {}

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    if (topic != "scheme" || trail_.branch == nullptr) return AimingTactic::answer(stage, self, topic);
    return Value::record({{"branch", trail_.branch},
                          {"gap", trail_.gap},
                          {"density", trail_.density},
                          {"respawnedAt", trail_.respawnedAt},
                          {"farRange", settings_.respawns ? settings_.farRange : infinity},
                          {"closeRange", settings_.limits.closeRange},
                          {"mostDensity", settings_.limits.density}});
  }

 private:
  Request<ExplainedAim> choose(const ChaseContext& chase) override {
    ChaseState state = chase.state();
    if (settings_.respawns && state.gap() > settings_.farRange && respawnTriedAt_ != state.now) {
      respawnTriedAt_ = state.now;
      const std::vector<Vec> taken = positionsOfAll(chase.stage);
      const Respawn respawn =
          co_await findRespawn(state, finderWithTimedDoorsOpen(chase.stage), settings_.farRange, taken);
      countEffort(chase.self, respawn.effort);
      if (respawn.cell) respawnAt(*respawn.cell, chase);
      state = chase.state();
    }
    trail_.gap = state.gap();
    if (!settings_.knowsMap || state.knownRoute == nullptr) {
      const RealTimeAim choice = co_await aimInRealTime(state, settings_.limits);
      trail_.branch = nameOfBranch(choice.branch);
      trail_.density = choice.scan.density();
      co_return explainRealTime(choice, settings_.limits, chase);
    }
    trail_.branch = "known-route";
    if (!isIterationCurrent(chase)) {
      PathFinder& finder = finderWithout(chase.stage, Clearing::timedDoors);
      const Iteration iteration = co_await iterateOnRoute(state, finder, searchOptions(), settings_.rounds);
      countEffort(chase.self, iteration.effort);
      iterated_ = std::make_shared<const ExplainedAim>(explainIteration(iteration, chase));
      revision_ = unforeseenRevision(chase.stage);
      routeVersion_ = chase.target.planVersion;
    }
    co_return *iterated_;
  }

  bool isIterationCurrent(const ChaseContext& chase) const {
    if (!iterated_ || hasPassed(chase.target.plan, *iterated_, chase.stage.now())) return false;
    return revision_ == unforeseenRevision(chase.stage) && routeVersion_ == chase.target.planVersion;
  }

  void respawnAt(Cell cell, const ChaseContext& chase) {
    Agent& self = chase.self;
    const std::string why = say("Is unseen and {} cells from {}, beyond {}, so reappears out of sight at {}.",
                                decimal(chase.gap(), 1), chase.target.id, settings_.farRange, cell);
    const Waypoint arrival{cell.centre(), chase.stage.now()};
    self.track.close(self.plan, arrival.time);
    self.track.jumpTo(arrival);
    self.plan = Route({arrival});
    ++self.planVersion;
    chase.stage.explain(self, "respawn", why, Value::record({{"at", cell}}));
    trail_.respawnedAt = arrival.time;
    iterated_.reset();
    forgetWay();
  }

  SchemeSettings settings_;
  SchemeTrail trail_;
  double respawnTriedAt_ = -infinity;
  // The iteration's answer stands until the route or the map changes.
  std::shared_ptr<const ExplainedAim> iterated_;
  int revision_ = -1;
  int routeVersion_ = -1;
};

std::unique_ptr<Tactic> makeKnownRoute(const Value& task) {
  return std::make_unique<SchemeTactic>(task, readIterationSettings(task));
}

std::unique_ptr<Tactic> makeScheme(const Value& task) {
  SchemeSettings settings = readIterationSettings(task);
  settings.limits = {.closeRange = task["closeRange"].number(),
                     .density = task["density"].number(),
                     .leadSeconds = readLeadSeconds(task)};
  settings.respawns = task["respawn"].flag();
  settings.farRange = task["farRange"].number();
  return std::make_unique<SchemeTactic>(task, settings);
}

}  // namespace

ChaseMethod knownRouteMethod() {
  return {
      {"known-route", "Starts at the end of the target's route, and moves its aim back while it is early.",
       withSearchParams(iterationParams())},
      makeKnownRoute};
}

ChaseMethod schemeMethod() {
  Params params = iterationParams();
  params.push_back(Param::number("closeRange", "Closing time is used only this near to the target.",
                                 SchemeLimits{}.closeRange, 0, 64, "cells"));
  params.push_back(Param::number("density", "The greatest share of walls at which closing time is used.",
                                 SchemeLimits{}.density, 0, 1));
  params.push_back(leadSecondsParam());
  params.push_back(Param::flag("respawn", "When far away and unseen, reappear near the target.", false));
  params.push_back(
      Param::number("farRange", "How far away it must be to respawn.", 40, 1, 4096, "cells").advanced());
  return {{"scheme",
           "The paper's whole scheme: iterates on a known route, and otherwise picks a rule by the walls.",
           withSearchParams(std::move(params))},
          makeScheme};
}

}  // namespace headoff
