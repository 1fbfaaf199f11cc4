#include "tasks/probing/wariness.hpp"

#include "base/text.hpp"
#include "tasks/probing/cover.hpp"

namespace headoff {
namespace {

constexpr double threatRange = 8;
// Cover regained within this many seconds is the same cover.
constexpr double briefExposure = 0.4;

}  // namespace

Params Wariness::params() {
  return {
      Param::agent("threat", "It crouches behind low cover while this agent is within 8 cells and in view."),
      Param::number("hide", "How long it keeps still in new cover before it creeps on.", 1, 0, 3600, "s")
          .advanced()};
}

Wariness::Wariness(const Value& task) : threat_(task["threat"].text()), hideSeconds_(task["hide"].number()) {}

void Wariness::update(const Outing& outing) {
  const Stage& stage = outing.stage;
  const Body& body = outing.body();
  seenFrom_.reset();
  cover_.reset();
  const Agent* threat = threat_.empty() ? nullptr : stage.find(threat_);
  if (!threat || threat == &outing.self || !stage.isPresent(*threat)) return;
  const Vec eye = stage.positionOf(*threat);
  if (distance(body.at, eye) > threatRange || !inPlainView(stage, body.at, eye, body.physique)) return;
  seenFrom_ = eye;
  if (!outing.walker.committed()) cover_ = lowCoverBetween(stage, body.at, eye, body.physique);
  if (!cover_) return;
  if (stage.now() > coveredAt_ + briefExposure) {
    hidesUntil_ = stage.now() + hideSeconds_;
    outing.explain(
        "cover",
        say("{} is in view, {} away. The lower probes hit cover at {} and the top one misses: crouch.",
            quote(threat_), distance(body.at, eye), *cover_));
  }
  coveredAt_ = stage.now();
}

std::optional<ProbeFrame> Wariness::frame(const Body& body, const Surroundings& around) const {
  if (!cover_ || !seenFrom_) return std::nullopt;
  ProbeFrame frame = castFrame(body, around, unit(*seenFrom_ - body.at), coverReach);
  frame.verdict = Verdict::crouch;
  frame.reason = "Towards the threat, the bottom rows hit and the top row misses";
  return frame;
}

void Wariness::draw(Vec at, Overlay& overlay) const {
  if (!seenFrom_) return;
  if (!cover_) {
    overlay.add(Form::arrows, Role::bad, "In the threat's view", {*seenFrom_, at});
    return;
  }
  const Vec cover = at + unit(*seenFrom_ - at) * *cover_;
  overlay.add(Form::line, Role::rejected, "View stopped by cover", {*seenFrom_, cover});
  overlay.add(Form::segments, Role::bad, "Probe: hit", {at, cover});
}

}  // namespace headoff
