#include "tasks/traffic/field_task.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "sim/no_path.hpp"
#include "tasks/scenery/field_picture.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

struct FieldSettings {
  explicit FieldSettings(const Value& task)
      : goal(task["to"].cell()),
        diffuses(task["method"].text() == "diffusion"),
        sweeps(task["sweeps"].integer()),
        vanishes(task["then"].text() == "vanish") {}

  Cell goal;
  bool diffuses;
  int sweeps;  // in each tick; 0 for a flow field
  bool vanishes;
};

// One state of a field. It never changes once made, so agents and checkpoints can share it.
struct SharedField {
  std::unique_ptr<FlowField> flow;  // one of these two
  std::unique_ptr<Diffusion> scent;
  std::uint64_t version = 0;  // the map's stamp for a flow field, and the tick for a scent
  int maker = -1;
  std::unique_ptr<FieldPicture> picture;  // made when first drawn
};

Request<> spreadFlow(FlowField& flow, Mobility mobility, Agent& maker) {
  auto spreading = inInstalments([&](Budget& budget) { return flow.advance(mobility, budget); });
  co_await spreading;
  Stage::countSearch(maker, flow.expanded());
  co_return {};
}

Request<> spreadScent(Diffusion& scent, Mobility mobility, int sweeps, Agent& maker) {
  constexpr int cellsInANodesTime = 8;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    const std::int64_t cells = scent.sweep(mobility);
    maker.expanded += cells;
    co_await Spend{cells / cellsInANodesTime};
  }
  co_return {};
}

class FieldWalker : public Cloneable<FieldWalker, Behaviour> {
 public:
  explicit FieldWalker(const Value& task) : settings_(task) {}

  Request<Next> think(Stage& stage, Agent& self) override {
    const Mobility mobility = stage.mobilityOf(self);
    const Departure from = departureFrom(self.plan, mobility, stage.now());
    const bool isAtGoal =
        from.cell == settings_.goal && from.point == Waypoint{settings_.goal.centre(), stage.now()};
    if (isAtGoal && mobility.canStand(settings_.goal)) {
      co_return Next::finish(Outcome::arrived, say("Reached {} at {} s.", settings_.goal, stage.now()));
    }
    const std::uint64_t version = settings_.diffuses ? stage.tick() : stage.grid().stamp();
    if (!field_ || field_->version != version) co_await renewField(stage, self, version);
    co_return settings_.diffuses ? climbScent(stage, self, from) : followFlow(stage, self, from);
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (field_ && drawsField(stage, self)) {
      if (!field_->picture) {
        field_->picture = settings_.diffuses
                              ? std::make_unique<FieldPicture>(*field_->scent, stage.mobilityOf(self))
                              : std::make_unique<FieldPicture>(*field_->flow, stage.grid());
      }
      overlay.setOwner(-1);
      field_->picture->draw(overlay);
      overlay.setOwner(self.index);
    }
    if (!settings_.diffuses) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    overlay.add(Form::markers, Role::goal, "Goal", {settings_.goal.centre()});
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    Score score{.method = settings_.diffuses ? "diffusion" : "flow", .measure = "cost"};
    if (!scoredFrom_) return score;
    const SearchOptions exact{.abilities = self.abilities, .caution = 0};
    score.best = costBefore_ + stage.referenceFinder().find(*scoredFrom_, settings_.goal, exact).cost;
    if (self.outcome != Outcome::arrived && (settings_.diffuses || !self.running())) return score;
    score.value = cost_;
    const double excess = cost_ - score.best;
    score.verdict = excess > 1e-6
                        ? say("{}% dearer than the best possible.", decimal(100 * excess / score.best, 1))
                        : "As cheap as possible.";
    return score;
  }

 private:
  // The other agent's walker, when it can use the same field.
  const FieldWalker* fellow(const Agent& self, const Agent& other) const {
    const auto* walker = other.behaviour.as<FieldWalker>();
    const bool alike = walker != nullptr && walker->field_ && walker->settings_.goal == settings_.goal &&
                       other.abilities == self.abilities && walker->settings_.sweeps == settings_.sweeps;
    return alike && !other.removed ? walker : nullptr;
  }

  // Of those who share a field, the first that is still walking draws it, or else the last to stop.
  bool drawsField(const Stage& stage, const Agent& self) const {
    for (const Agent& other : stage.agents()) {
      const bool outlasts = other.outcomeTime > self.outcomeTime;
      const bool precedes = other.outcomeTime == self.outcomeTime && other.index < self.index;
      if ((outlasts || precedes) && fellow(self, other) != nullptr) return false;
    }
    return true;
  }

  // Takes a fellow's field of that version, or makes one. A scent spreads on from the latest.
  Request<> renewField(const Stage& stage, Agent& self, std::uint64_t version) {
    std::shared_ptr<SharedField> latest = field_;
    for (const Agent& other : stage.agents()) {
      const FieldWalker* walker = fellow(self, other);
      if (walker == nullptr) continue;
      if (walker->field_->version == version) {
        field_ = walker->field_;
        co_return {};
      }
      if (!latest && other.running()) latest = walker->field_;
    }
    const Mobility mobility = stage.mobilityOf(self);
    auto field = std::make_shared<SharedField>(SharedField{.version = version, .maker = self.index});
    if (settings_.diffuses) {
      field->scent = latest ? std::make_unique<Diffusion>(*latest->scent)
                            : std::make_unique<Diffusion>(mobility, settings_.goal);
      co_await spreadScent(*field->scent, mobility, settings_.sweeps, self);
    } else {
      // The old field goes first, so that two of a large map are never held at once.
      latest = field_ = nullptr;
      field->flow = std::make_unique<FlowField>(mobility, std::vector{settings_.goal});
      co_await spreadFlow(*field->flow, mobility, self);
    }
    field_ = std::move(field);
    co_return {};
  }

  Next followFlow(Stage& stage, Agent& self, const Departure& from) {
    const FlowField& flow = *field_->flow;
    if (flow.distance(from.cell) == infinity) return noPath(stage, self, from.cell);
    const double before = scoredFrom_ ? cost_ : infinity;
    walk(stage, self, from, flow.pathFrom(from.cell));
    if (std::abs(cost_ - before) > 1e-6) {
      const std::string source =
          field_->maker == self.index
              ? say("Spread a flow field over {} cells", flow.expanded())
              : say("Shares {}'s flow field, with no search", stage.agents()[field_->maker].id);
      stage.explain(self, "plan", say("{}; from here the goal costs {}.", source, flow.distance(from.cell)));
    }
    return Next::at(self.plan.endTime());
  }

  Next climbScent(Stage& stage, Agent& self, const Departure& from) {
    const Mobility mobility = stage.mobilityOf(self);
    const Diffusion& scent = *field_->scent;
    if (!mobility.canStand(from.cell) || !mobility.canStand(settings_.goal) ||
        !stage.referenceFinder().connected(from.cell, settings_.goal, self.abilities)) {
      return noPath(stage, self, from.cell);
    }
    if (from.point.time > stage.now()) return Next::at(std::min(from.point.time, stage.nextTickTime()));
    const Cell next = scent.uphillFrom(mobility, from.cell);
    if (next == from.cell && scent.scent(next) == 0 && !scent.spreading()) {
      return Next::finish(Outcome::stuck,
                          say("The scent has stopped spreading, and none of it reaches {}.", next));
    }
    const bool climbs = next != from.cell;
    if (climbing_ != climbs) {
      stage.explain(
          self, climbs ? "plan" : "wait",
          climbs ? say("Smells the goal at {}, and steps to the strongest neighbour from here on.", from.cell)
                 : say("Waits at {}, where no neighbour smells stronger.", from.cell));
    }
    climbing_ = climbs;
    walk(stage, self, from, climbs ? std::vector{from.cell, next} : std::vector{from.cell});
    return climbs ? Next::at(std::min(self.plan.endTime(), stage.nextTickTime()))
                  : Next::at(stage.nextTickTime());
  }

  // The score compares only what was walked since the map last changed, which nobody could foresee.
  void walk(Stage& stage, Agent& self, const Departure& from, const std::vector<Cell>& cells) {
    if (scoredFrom_) cost_ -= std::max(0.0, self.plan.endTime() - from.point.time) * self.speed;
    if (!scoredFrom_ || stamp_ != stage.grid().stamp()) {
      stamp_ = stage.grid().stamp();
      scoredFrom_ = from.cell;
      costBefore_ = cost_ + distance(from.point.at, from.cell.centre());
    }
    const bool vanishes = cells.back() == settings_.goal && settings_.vanishes;
    const Route route(timeWalk(from.point, cells, stage.mobilityOf(self), self.speed),
                      vanishes ? Ending::vanish : Ending::park);
    cost_ += (route.endTime() - from.point.time) * self.speed;
    stage.follow(self, route);
  }

  Next noPath(const Stage& stage, const Agent& self, Cell from) const {
    const PathStatus status =
        stage.mobilityOf(self).canStand(from) ? PathStatus::unreachable : PathStatus::startBlocked;
    return Next::finish(Outcome::noPath,
                        say("No path: {}.", causeOfFailure(stage, status, from, settings_.goal,
                                                           {.abilities = self.abilities})));
  }

  FieldSettings settings_;
  std::shared_ptr<SharedField> field_;
  std::optional<bool> climbing_;
  double cost_ = 0;  // of all that it has walked and planned
  double costBefore_ = 0;
  std::optional<Cell> scoredFrom_;
  std::uint64_t stamp_ = 0;
};

}  // namespace

TaskType fieldTask() {
  const std::vector<Option> methods{
      {"flow", "One search outwards from the goal gives every cell its best step. Exact.", {}},
      {"diffusion",
       "A scent spreads from the goal, and the agent climbs it. No search, and not exact.",
       {Param::integer("sweeps", "How many cells the scent spreads in each tick.", 8, 1, 64)}}};
  return {"field",
          "Walks to a cell by a field over the whole map, shared by all who are going there.",
          {Param::cell("to", "The cell to walk to.").required(),
           Param::choice("method", "How the field is made.", "flow", methods),
           Param::choice(
               "then", "What it does at the goal.", "park",
               {{"park", "It stays there.", {}}, {"vanish", "It leaves, making room for the next.", {}}})},
          [](const Value& task) { return std::make_unique<FieldWalker>(task); }};
}

}  // namespace headoff
