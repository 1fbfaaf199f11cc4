#include "motion/probing/detour.hpp"
#include "motion/probing/stuck_detector.hpp"

namespace headoff {
namespace {

// Walks straight at the goal, and goes round whatever stops it. It remembers nothing of the map.
class Blood2 : public Cloneable<Blood2, ProbeMethod> {
 public:
  explicit Blood2(const ProbeSettings& settings)
      : detour_(settings.widenings), stuckDetector_(settings.mostObstructions) {}

  Request<Course> steer(const ProbeContext& context) override {
    stuckDetector_.noteProgress(context, distance(context.body().at, context.goal));
    if (const auto& stuck = stuckDetector_.stuck()) return Course::end(ProbeOutcome::stuck, *stuck);
    return Course{detour_.next(context).value_or(context.goal)};
  }

  void obstructed(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame) override {
    stuckDetector_.noteObstruction(context.body().at, hit.solid);
    detour_.drop();
    if (frame.saysGoRound()) detour_.plan(context, hit, frame, context.goal, stuckDetector_.obstructions());
  }

  void forgetWay() override { detour_.drop(); }

  ProbeWorkings workings(Vec at, Vec goal, double now) const override {
    ProbeWorkings workings = detour_.workings(at, now);
    workings.lineToGoal = {at, goal};
    return workings;
  }

 private:
  Detour detour_;
  StuckDetector stuckDetector_;
};

}  // namespace

std::unique_ptr<ProbeMethod> makeBlood2(const ProbeSettings& settings) {
  return std::make_unique<Blood2>(settings);
}

}  // namespace headoff
