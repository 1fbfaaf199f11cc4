#include "tasks/traffic/go.hpp"

#include <algorithm>

#include "tasks/scenery/exposure.hpp"
#include "tasks/traffic/diagram.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {
namespace {

class Go : public Cloneable<Go, Behaviour> {
 public:
  explicit Go(const Value& task)
      : exposure_(task),
        errand_{.goal = task["to"].cell(), .search = readSearchOptions(task)},
        navigator_(makeNavigator(task)) {
    traits_ = {.size = errand_.search.size, .plansAroundOthers = true, .destination = errand_.goal};
  }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    errand_.search.abilities = self.abilities;
    errand_.search.exposed = exposure_.look(stage);
    if (errand_.search.size > 1) self.pose.width = errand_.search.size;
    const Progress progress = navigator_->leadAtOnce(stage, self, errand_);
    if (progress.state == Progress::State::noPath) return Next::finish(Outcome::noPath, progress.why);
    if (progress.state == Progress::State::arrived) return Next::finish(Outcome::arrived, progress.why);
    if (progress.replanned) stage.explain(self, "plan", progress.why);
    return Next::at(std::min(progress.wakeAt, exposure_.nextLook(stage)));
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    exposure_.draw(overlay);
    navigator_->draw(stage, self, overlay);
    overlay.add(Form::markers, Role::goal, "Goal", {errand_.goal.centre()});
    if (self.settings.valid()["task"]["figures"].flag())
      drawFigures(stage, self, errand_.goal.centre(), overlay);
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return navigator_->answer(stage, self, topic);
  }

  std::optional<Score> score(const Stage& stage, const Agent& self) const override {
    return navigator_->score(stage, self);
  }

 private:
  Exposure exposure_;
  Errand errand_;
  Cloned<Navigator> navigator_;
};

}  // namespace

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
