#include "base/text.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

class TakeCover : public Cloneable<TakeCover, WalkingAction> {
 public:
  explicit TakeCover(const Value& settings)
      : Cloneable(settings),
        seconds_(secondsOrForEver(settings["seconds"])),
        radius_(settings["radius"].number()) {}

  const char* whyItCannotRun(const Situation& situation) const override {
    return situation.senses.lastKnown ? nullptr : "knows of nothing to hide from";
  }

  Request<ActionResult> act(const ActionContext& context) override {
    const Grid& grid = context.stage.grid();
    const Vec threat = context.senses.lastKnown.value_or(Vec{});
    if (!spot_ || !hidesFrom(grid, *spot_, threat)) {
      release(context);
      spot_ = co_await pickSpot(context, threat);
    }
    if (!spot_)
      co_return ActionResult::end(Status::failure, say("finds no cover within {}", inCells(radius_)));
    const Cell spot = *spot_;
    if (arrival_ == infinity) {
      const Progress progress = co_await walkTo(context, spot);
      if (isUnderWay(progress)) co_return ActionResult::until(progress.wakeAt);
      if (nearestCell(context.stage.positionOf(context.self)) != spot) {
        co_return ActionResult::end(Status::failure, say("cannot reach its cover at {}", spot));
      }
      arrival_ = context.stage.now();
    }
    context.self.pose.crouched = isInView(grid, threat, spot.centre(), Eyeline::standing);
    if (context.stage.now() - arrival_ >= seconds_) {
      co_return ActionResult::end(Status::success, say("has hidden at {} for {} s", spot, seconds_));
    }
    co_return ActionResult::looking(threat - spot.centre());
  }

  void release(const ActionContext& context) override {
    WalkingAction::release(context);
    context.self.pose.crouched = false;
    spot_.reset();
    arrival_ = infinity;
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    WalkingAction::draw(stage, self, overlay);
    if (spot_) overlay.add(Form::outline, Role::good, "Cover", std::vector{*spot_});
  }

 private:
  Request<std::optional<Cell>> pickSpot(const ActionContext& context, Vec threat) const {
    const Grid& grid = context.stage.grid();
    std::vector<NearbyCell> nearby = co_await cellsAround(context, radius_);
    const std::optional<NearbyCell> cover = co_await findCover(grid, std::move(nearby), threat);
    if (!cover) co_return std::nullopt;
    const bool isLow = isInView(grid, threat, cover->cell.centre(), Eyeline::standing);
    context.stage.explain(context.self, "cover",
                          say("Hides at {}, {} away, where a {} blocks the view from {}.", cover->cell,
                              inCells(cover->cost), isLow ? "low wall" : "wall", nearestCell(threat)),
                          Value::record({{"at", cover->cell}}));
    co_return cover->cell;
  }

  double seconds_;
  double radius_;
  std::optional<Cell> spot_;
  double arrival_ = infinity;
};

}  // namespace

ActionType coverAction() {
  return {{"cover", "Hides from the last known position, behind the nearest wall or crouched at a low one.",
           withTraffic({Param::number("seconds", "Done after hiding for this long; without it, never.", {}, 0,
                                      86400, "s"),
                        Param::number("radius", "How far it will walk for cover.", 10, 0, 40, "cells")})},
          true,
          makeAction<TakeCover>};
}

}  // namespace headoff
