#include "traffic/navigator.hpp"

#include "agent/drawing.hpp"
#include "base/text.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

class GridNavigator : public Cloneable<GridNavigator, Navigator> {
 public:
  Progress lead(Stage& stage, Agent& self, const Errand& errand) override {
    Progress progress;
    if (errand != errand_ || stage.revision() != revision_ || self.planVersion != planVersion_) {
      const Mobility mobility(stage.grid(), errand.search.abilities, errand.search.size);
      const Departure from = departureOf(self, mobility, stage.now());
      SearchOptions options = errand.search;
      options.trace = stage.agents().size() <= 24 && stage.grid().width() * stage.grid().height() <= 1 << 18;
      const std::optional<PathResult> path = stage.findPath(self, from.cell, errand.goal, options);
      if (!path) return {.state = Progress::State::searching};
      visited_ = path->visited;
      frontier_ = path->frontier;
      if (!path->hasPath()) {
        errand_.reset();
        return {
            .state = Progress::State::noPath,
            .why = say("No path: {}.", causeOfFailure(stage, path->status, from.cell, errand.goal, options))};
      }
      const Route route(options.algorithm == Algorithm::theta
                            ? timeLegs(from.point, *path, mobility, self.speed)
                            : timeWalk(from.point, path->cells(), mobility, self.speed));
      progress.replanned = errand != errand_ || std::abs(route.endTime() - arrival_) > 1e-6;
      progress.why = say("Found a path to {} that costs {}, expanding {} cells.", errand.goal, path->cost,
                         path->expanded);
      stage.follow(self, route);
      errand_ = errand;
      from_ = from;
      arrival_ = route.endTime();
      revision_ = stage.revision();
      planVersion_ = self.planVersion;
    }
    progress.wakeAt = arrival_;
    if (stage.now() < arrival_) return progress;
    return {.state = Progress::State::arrived, .why = say("Reached {} at {} s.", errand.goal, stage.now())};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    overlay.add(Form::cells, Role::visited, "Visited", visited_);
    overlay.add(Form::outline, Role::frontier, "Frontier", frontier_);
    overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  }

  Value answer(const Stage& /*stage*/, const Agent& /*self*/, std::string_view /*topic*/) const override {
    return {};
  }

  std::optional<Score> score(const Stage& stage, const Agent& self) const override {
    if (!errand_) return std::nullopt;
    const SearchOptions exact{.size = errand_->search.size, .abilities = self.abilities};
    const double best =
        from_.point.time * self.speed + stage.referenceFinder().find(from_.cell, errand_->goal, exact).cost;
    const double cost = arrival_ * self.speed;
    return Score{searchName(errand_->search.algorithm),
                 "cost",
                 cost,
                 best,
                 false,
                 cost > best + 1e-6 ? say("{}% dearer than the best possible.", 100 * (cost / best - 1))
                                    : "As cheap as possible."};
  }

 private:
  std::optional<Errand> errand_;
  Departure from_;
  double arrival_ = infinity;
  int revision_ = 0;
  int planVersion_ = 0;
  Numbers visited_;
  Numbers frontier_;
};

}  // namespace

std::unique_ptr<Navigator> makeNavigator(const Value& /*validatedTask*/) {
  return std::make_unique<GridNavigator>();
}

}  // namespace headoff
