#include "base/text.hpp"
#include "tasks/mind/surroundings.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

// Out of the threat's sight, or behind a low wall that it is near enough to crouch at.
bool hidesFrom(const Grid& grid, Cell cell, Vec threat) {
  return !isInView(grid, threat, cell.centre(),
                   isBesideLowCover(grid, cell) ? Eyeline::crouching : Eyeline::standing);
}

class TakeCover : public Cloneable<TakeCover, WalkingAction> {
 public:
  using Cloneable::Cloneable;

  Act act(const Actor& actor) override {
    const Grid& grid = actor.stage.grid();
    const Vec threat = actor.senses.lastKnown.value_or(Vec{});
    if (!spot_ || !hidesFrom(grid, *spot_, threat)) {
      release(actor);
      spot_ = pickSpot(actor, threat);
    }
    if (!spot_) {
      return Act::end(Status::failure,
                      say("finds no cover within {}", inCells(settings()["radius"].number())));
    }
    if (arrival_ == infinity) {
      const Progress progress = walkTo(actor, *spot_);
      if (isUnderWay(progress)) return Act::until(progress.wakeAt);
      if (nearestCell(actor.stage.positionOf(actor.self)) != *spot_) {
        return Act::end(Status::failure, say("cannot reach its cover at {}", *spot_));
      }
      arrival_ = actor.stage.now();
    }
    actor.self.pose.crouched = isInView(grid, threat, spot_->centre(), Eyeline::standing);
    const double seconds = settings()["seconds"].number();
    if (settings().has("seconds") && actor.stage.now() - arrival_ >= seconds) {
      return Act::end(Status::success, say("has hidden at {} for {} s", *spot_, seconds));
    }
    return Act::looking(threat - spot_->centre());
  }

  void release(const Actor& actor) override {
    WalkingAction::release(actor);
    actor.self.pose.crouched = false;
    spot_.reset();
    arrival_ = infinity;
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    WalkingAction::draw(stage, self, overlay);
    if (spot_) overlay.add(Form::outline, Role::good, "Cover", std::vector{*spot_});
  }

 private:
  std::optional<Cell> pickSpot(const Actor& actor, Vec threat) const {
    const Grid& grid = actor.stage.grid();
    for (const auto& [cell, cost] : surroundingsOf(actor, settings()["radius"].number())) {
      if (!hidesFrom(grid, cell, threat)) continue;
      const bool low = isInView(grid, threat, cell.centre(), Eyeline::standing);
      actor.stage.explain(actor.self, "cover",
                          say("Hides at {}, {} away, where a {} blocks the view from {}.", cell,
                              inCells(cost), low ? "low wall" : "wall", nearestCell(threat)),
                          Value::record({{"at", cell}}));
      return cell;
    }
    return std::nullopt;
  }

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
          makeAction<TakeCover>,
          [](const Facts& facts, const Value& /*settings*/) {
            return facts.senses.lastKnown ? nullptr : "knows of nothing to hide from";
          }};
}

}  // namespace headoff
