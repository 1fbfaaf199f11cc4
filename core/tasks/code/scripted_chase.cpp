#include <algorithm>

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "tasks/code/scripts.hpp"
#include "tasks/code/tasks.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/pursuer.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {
namespace {

Value describeRunner(const Agent& agent, double now) {
  return describeForScript(agent.id, agent.plan.positionAt(now), agent.plan.velocityAfter(now), agent.speed);
}

Value describeRoute(const Route& route, double now, double speed) {
  constexpr std::size_t mostWaypoints = 500;
  // A loop has no end.
  const double until = std::clamp(route.endTime(), now, now + mostWaypoints / speed);
  Value waypoints = Value::list({Value(route.positionAt(now)).push(now)});
  for (const Waypoint& waypoint : route.between(now, until)) {
    if (waypoints.items().size() == mostWaypoints) break;
    if (waypoint.time > now) waypoints.push(Value(waypoint.at).push(waypoint.time));
  }
  return waypoints;
}

Value argumentsOf(const ChaseContext& chase, const ChaseState& state) {
  constexpr std::size_t mostAllies = 32;
  const Agent& self = chase.self;
  Value target =
      describeForScript(chase.target.id, state.target.position, state.target.velocity, chase.target.speed);
  if (state.knownRoute != nullptr)
    target.set("route", describeRoute(*state.knownRoute, state.now, chase.target.speed));
  Value allies = Value::list();
  for (const Agent* ally : pursuersOf(chase.stage, chase.target)) {
    if (ally != &self && allies.items().size() < mostAllies) allies.push(describeRunner(*ally, state.now));
  }
  // It may be at the end of its plan, and about to set out again.
  const Vec velocity = self.plan.velocityBefore(state.now);
  return Value::record({{"self", describeForScript(self.id, state.pursuer.position, velocity, self.speed)},
                        {"target", target},
                        {"allies", allies}});
}

Aim aimAtPoint(const ChaseState& state, Vec point) {
  if (point == state.target.position) return aimAtTarget(state);
  const Mobility& mobility = state.pursuer.mobility;
  const Vec onMap{std::clamp<double>(point.x, 0, mobility.grid().width() - 1),
                  std::clamp<double>(point.y, 0, mobility.grid().height() - 1)};
  Aim aim{.cell = standableCellNear(mobility, onMap), .rule = AimRule::ahead};
  // From deep in a wall, it comes back towards the target.
  if (!mobility.canStand(aim.cell)) aim.cell = lastFreeCell(mobility, state.target.position, onMap);
  if (aim.cell == nearestCell(point)) aim.point = point;
  return aim;
}

class ScriptTactic : public Cloneable<ScriptTactic, AimingTactic> {
 public:
  explicit ScriptTactic(const Value& task) : Cloneable(task), script_(task["script"].text()) {}

 private:
  Request<ExplainedAim> choose(const ChaseContext& chase) override {
    const ChaseState state = chase.state();
    MeteredMap map(state.pursuer.mobility);
    const ScriptAnswer answer = chase.stage.system<Scripts>().call(
        chase.stage, chase.self, {script_, "aim", argumentsOf(chase, state)}, map);
    ExplainedAim aim{aimAtPoint(state, answer.point("the point to head for")), {}, answer.drawing, {}};
    aim.reason = say("Aims at {}, as its script {} says", aim.cell, quote(answer.script));
    if (!answer.why.empty()) aim.reason = say("{} Aims at {}", answer.why, aim.cell);
    // A new reason for the same aim makes no new plan.
    if (std::exchange(why_, answer.why) != answer.why) chase.self.why = aim.reason + ".";
    return aim;
  }

  std::string script_;
  std::string why_;
};

bool aimsByScript(const Value& task) { return task["method"].text() == "script"; }

void checkScriptedChase(const Value& task, const std::string& field, const Context& context) {
  if (aimsByScript(task)) checkScriptIsKnown(task, field, context);
}

}  // namespace

void addScriptsToChase(TaskType& chase) {
  chase.addOptions("method",
                   {{"script", "Aims where a script of yours says.", withSearchParams({scriptParam()})}});
  chase.addRule(checkScriptedChase);
  chase.addVariant(aimsByScript,
                   [](const Value& task) { return makePursuer(task, std::make_unique<ScriptTactic>(task)); });
}

}  // namespace headoff
