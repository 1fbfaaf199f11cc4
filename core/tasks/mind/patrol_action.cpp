#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

struct PatrolSettings {
  double pause;
  double sweep;
  bool startsAtNearest;
  std::int64_t laps;  // 0 for ever
  PatrolPoints through;

  explicit PatrolSettings(const Value& settings)
      : pause(settings["pause"].number()),
        sweep(settings["sweep"].number()),
        startsAtNearest(settings["nearest"].flag()),
        laps(settings["laps"].integer()),
        through(readPatrolPoints(settings["through"])) {}

  PatrolPoints pointsOr(const PatrolPoints& agentsOwn) const {
    return through->empty() ? agentsOwn : through;
  }
};

int indexOfNearest(const std::vector<Cell>& points, Vec here) {
  const auto isNearer = [&](Cell a, Cell b) {
    return distance(here, a.centre()) < distance(here, b.centre());
  };
  return static_cast<int>(std::min_element(points.begin(), points.end(), isNearer) - points.begin());
}

class Patrol : public Cloneable<Patrol, WalkingAction> {
 public:
  explicit Patrol(const Value& settings) : Cloneable(settings), settings_(settings) {}

  const char* whyItCannotRun(const Situation& situation) const override {
    const PatrolPoints points = settings_.pointsOr(situation.patrol);
    if (points->empty()) return "has no patrol points";
    const auto isInReach = [&](Cell point) { return situation.mayReach(point); };
    return std::any_of(points->begin(), points->end(), isInReach) ? nullptr : "cannot reach any patrol point";
  }

  Request<ActionResult> act(const ActionContext& context) override {
    const double now = context.stage.now();
    if (!points_) start(context);
    if (now < pauseEnd_ - ageTolerance) {
      co_return ActionResult::looking(sweptHeading(arrivalGaze_, settings_.sweep, now - arrival_));
    }
    const Cell goal = (*points_)[(first_ + reached_) % points_->size()];
    const Progress progress = co_await walkTo(context, goal);
    if (isUnderWay(progress)) co_return ActionResult::until(progress.wakeAt);

    ++reached_;
    if (reached_ == settings_.laps * std::ssize(*points_)) {
      co_return ActionResult::end(Status::success,
                                  say("has patrolled {} points, ending at {}", reached_, goal));
    }
    arrival_ = now;
    arrivalGaze_ = context.senses.gaze;
    pauseEnd_ = now + settings_.pause;
    co_return ActionResult{};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    WalkingAction::draw(stage, self, overlay);
    if (points_) overlay.add(Form::markers, Role::detail, "Patrol point", *points_);
  }

 private:
  void start(const ActionContext& context) {
    points_ = settings_.pointsOr(context.patrol);
    if (settings_.startsAtNearest) first_ = indexOfNearest(*points_, context.stage.positionOf(context.self));
  }

  PatrolSettings settings_;
  PatrolPoints points_;
  int first_ = 0;
  int reached_ = 0;
  double arrival_ = 0;
  double pauseEnd_ = 0;
  Vec arrivalGaze_;
};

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
      makeAction<Patrol>};
}

}  // namespace headoff
