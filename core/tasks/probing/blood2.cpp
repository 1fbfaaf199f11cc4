#include "tasks/probing/detour.hpp"
#include "tasks/probing/stuck_detector.hpp"

namespace headoff {
namespace {

// Walks straight at the goal, and goes round whatever stops it. It remembers nothing of the map.
class Blood2 : public Cloneable<Blood2, Pilot> {
 public:
  explicit Blood2(const Value& task) : detour_(task), patience_(task) {}

  Course steer(const Outing& outing) override {
    patience_.noteProgress(outing, distance(outing.body().at, outing.goal));
    if (!patience_.complaint().empty()) return Course::giveUp(Outcome::stuck, patience_.complaint());
    return {detour_.next(outing).value_or(outing.goal)};
  }

  void obstructed(const Outing& outing, const Hit& hit, const ProbeFrame& frame) override {
    patience_.noteObstruction(outing, hit.solid);
    detour_.drop();
    if (frame.verdict == Verdict::goAround)
      detour_.plan(outing, hit, frame, outing.goal, patience_.setbacks());
  }

  void forgetWay() override { detour_.drop(); }

  void draw(const Stage& stage, Vec at, Vec goal, Overlay& overlay) const override {
    overlay.add(Form::line, Role::predicted, "Straight line to the goal", {at, goal});
    detour_.draw(stage, at, overlay);
  }

 private:
  Detour detour_;
  StuckDetector patience_;
};

}  // namespace

std::unique_ptr<Pilot> makeBlood2(const Value& task) { return std::make_unique<Blood2>(task); }

}  // namespace headoff
