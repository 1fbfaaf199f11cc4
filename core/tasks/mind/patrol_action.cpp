#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

const std::vector<Value>& beatOf(const Value& settings, const Agent& self) {
  const std::vector<Value>& own = settings["through"].items();
  return own.empty() ? self.settings.valid()["task"]["patrol"].items() : own;
}

class Patrol : public Cloneable<Patrol, WalkingAction> {
 public:
  using Cloneable::Cloneable;

  Act act(const Actor& actor) override {
    const std::vector<Value>& beat = beatOf(settings(), actor.self);
    const double now = actor.stage.now();
    if (first_ < 0) first_ = settings()["nearest"].flag() ? nearestPoint(actor, beat) : 0;
    if (now < pauseEnd_ - 1e-9) {
      return Act::looking(sweptHeading(arrivalGaze_, settings()["sweep"].number(), now - arrival_));
    }
    const Cell goal = beat[(first_ + reached_) % beat.size()].cell();
    const Progress progress = walkTo(actor, goal);
    if (isUnderWay(progress)) return Act::until(progress.wakeAt);

    ++reached_;
    if (reached_ == settings()["laps"].number() * static_cast<double>(beat.size())) {
      return Act::end(Status::success, say("has patrolled {} points, ending at {}", reached_, goal));
    }
    arrival_ = now;
    arrivalGaze_ = actor.senses.gaze;
    pauseEnd_ = now + settings()["pause"].number();
    return {};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    WalkingAction::draw(stage, self, overlay);
    std::vector<Cell> points;
    for (const Value& point : beatOf(settings(), self)) points.push_back(point.cell());
    overlay.add(Form::markers, Role::detail, "Patrol point", points);
  }

 private:
  static int nearestPoint(const Actor& actor, const std::vector<Value>& beat) {
    const Vec here = actor.stage.positionOf(actor.self);
    const auto isNearer = [&](const Value& a, const Value& b) {
      return distance(here, a.point()) < distance(here, b.point());
    };
    return static_cast<int>(std::min_element(beat.begin(), beat.end(), isNearer) - beat.begin());
  }

  int first_ = -1;
  int reached_ = 0;
  double arrival_ = 0;
  double pauseEnd_ = 0;
  Vec arrivalGaze_;
};

const char* hindranceToPatrol(const Facts& facts, const Value& settings) {
  const std::vector<Value>& beat = beatOf(settings, facts.self);
  if (beat.empty()) return "has no patrol points";
  const auto isOpen = [&](const Value& point) { return isConnectedTo(facts, point.cell()); };
  return std::any_of(beat.begin(), beat.end(), isOpen) ? nullptr : "cannot reach any patrol point";
}

}  // namespace

ActionType patrolAction() {
  return {
      {"patrol", "Walks round the agent's patrol points.",
       withTraffic(
           {Param::number("pause", "How long it stands at each point.", 0.5, 0, 86400, "s"),
            Param::number("sweep", "How wide it looks from side to side there.", 0, 0, 360, "degrees"),
            Param::flag("nearest", "Starts at the nearest point, and not at the first.", false).advanced(),
            Param::integer("laps", "Done after this many; without it, never.", {}, 1, 1e6).advanced(),
            Param::list("through", "Points to use in place of the agent's own.", Param::cell("point", ""),
                        1000)
                .advanced()})},
      true,
      makeAction<Patrol>,
      hindranceToPatrol};
}

}  // namespace headoff
