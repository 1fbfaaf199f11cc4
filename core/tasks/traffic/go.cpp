#include "tasks/traffic/go.hpp"

#include <algorithm>

#include "tasks/scenery/exposure.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {
namespace {

class Go : public Cloneable<Go, Behaviour> {
 public:
  explicit Go(const Value& task, std::shared_ptr<const OwnSearch> ownSearch = nullptr)
      : exposure_(task),
        order_{
            .goal = task["to"].cell(), .search = readSearchOptions(task), .ownSearch = std::move(ownSearch)},
        navigator_(makeNavigator(task)),
        showsFigures_(task["figures"].flag()) {
    traits_ = {.size = order_.search.size, .plansAroundOthers = true, .destination = order_.goal};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    order_.search.abilities = self.abilities;
    co_await exposure_.update(stage);
    order_.search.exposed = exposure_.cells();
    if (order_.search.size > 1) self.pose.width = order_.search.size;
    const Progress progress = co_await navigator_->lead(stage, self, order_);
    if (progress.state == Progress::State::noPath) co_return Next::finish(Outcome::noPath, progress.why);
    if (progress.state == Progress::State::arrived) co_return Next::finish(Outcome::arrived, progress.why);
    if (progress.replanned) stage.explain(self, "plan", progress.why);
    co_return Next::at(std::min(progress.wakeAt, exposure_.nextLook(stage)));
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    exposure_.draw(overlay);
    navigator_->draw(stage, self, overlay);
    overlay.add(Form::markers, Role::goal, "Goal", {order_.goal.centre()});
    if (showsFigures_) drawAllFigures(stage, self, overlay);
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return navigator_->answer(stage, self, topic);
  }

  LatestSearch latestSearch(const Stage& stage) const override { return navigator_->latestSearch(stage); }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    return navigator_->score(stage, self);
  }

 private:
  static bool showsFigures(const Agent& agent) {
    const Go* go = agent.behaviour.as<Go>();
    return go != nullptr && go->showsFigures_ && !agent.removed;
  }

  // They belong to no agent, so that they show whoever is selected.
  void drawAllFigures(const Stage& stage, const Agent& self, Overlay& overlay) const {
    overlay.setOwner(-1);
    drawFigures(stage, self, order_.goal.centre(), overlay);
    const auto agents = stage.agents().begin();
    const bool isFirst = std::none_of(agents, agents + self.index, showsFigures);
    if (isFirst) drawMoverSpeeds(stage, overlay);
    overlay.setOwner(self.index);
  }

  Exposure exposure_;
  MoveOrder order_;
  Cloned<Navigator> navigator_;
  bool showsFigures_;
};

}  // namespace

std::unique_ptr<Behaviour> makeGo(const Value& validatedTask, std::shared_ptr<const OwnSearch> ownSearch) {
  return std::make_unique<Go>(validatedTask, std::move(ownSearch));
}

TaskType goTask() {
  Params params{Param::cell("to", "The cell to walk to.").required()};
  for (Param& param : searchParams()) params.push_back(std::move(param));
  params.push_back(trafficParam());
  for (Param& param : exposureParams()) params.push_back(std::move(param));
  params.push_back(Param::flag("figures", "Write its speed and costs on the map.", false).advanced());
  return {"go", "Finds a path to a cell and walks it.", std::move(params),
          [](const Value& task) { return std::make_unique<Go>(task); }};
}

}  // namespace headoff
