#include "motion/probing/cover_seeker.hpp"

#include "motion/probing/cover.hpp"

namespace headoff {
namespace {

constexpr double threatRange = 8;
// Cover regained within this many seconds is the same cover.
constexpr double briefExposure = 0.4;

}  // namespace

void CoverSeeker::update(const ProbeContext& context) {
  seenFrom_.reset();
  toCover_.reset();
  if (!context.threat) return;
  const Body& body = context.body();
  const Vec eye = *context.threat;
  const double toThreat = distance(body.at, eye);
  if (toThreat > threatRange || !inPlainView(context.scenery, body.at, eye, body.size)) return;
  seenFrom_ = eye;
  if (context.controller.committed()) return;
  toCover_ = lowCoverBetween(context.scenery, body.at, eye, body.size);
  if (!toCover_) return;
  if (context.now > coveredAt_ + briefExposure) {
    hidesUntil_ = context.now + hideSeconds_;
    context.record(probe_reason::TakesCover{toThreat, *toCover_});
  }
  coveredAt_ = context.now;
}

std::optional<ProbeFrame> CoverSeeker::frame(const Body& body, const Caster& scenery) const {
  if (!toCover_ || !seenFrom_) return std::nullopt;
  ProbeFrame frame = castFrame(body, scenery, unit(*seenFrom_ - body.at), coverReach);
  frame.reading = {Verdict::crouch, FrameReading::Pattern::lowCover};
  return frame;
}

}  // namespace headoff
