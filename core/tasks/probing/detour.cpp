#include "tasks/probing/detour.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace headoff {
namespace {

constexpr double pauseForMovers = 0.3;
constexpr int mostDoublings = 5;
constexpr double clearLean = 0.2;

// Whether the body, having got there, could jump, crawl or squeeze past what the cast has hit.
bool isPassable(const Body& body, const Surroundings& around, Vec heading, const Hit& hit, Vec to) {
  if (!body.abilities.any()) return false;
  const Body there = body.movedTo(body.at + heading * std::max(0.0, hit.distance - standOff));
  return frameObstruction(there, around, hit, to).verdict != Verdict::goAround;
}

}  // namespace

Param Detour::param() {
  return Param::integer("widenings", "How many body widths it probes to each side.", 8, 1, 64).advanced();
}

// Shifts one side's probe by another width, or as far as it goes, and casts forward. True on a miss.
bool Detour::widen(const Outing& outing, Side& side, Vec heading) {
  const Body& body = outing.body();
  const Body before = body.movedTo(body.at + side.way * side.offset);
  double shift = body.physique.width;
  if (const std::optional<Hit> contact = before.sweep(outing.around, side.way, shift)) {
    side.closed = true;
    shift = std::max(0.0, contact->distance - standOff);
    casts_.push_back({before.at, before.at + side.way * (contact->distance + body.width() / 2), true});
  }
  side.offset += shift;
  const Body shifted = body.movedTo(body.at + side.way * side.offset);
  const Vec end = shifted.at + heading * probeLength;
  const std::optional<Hit> hit = shifted.sweep(outing.around, heading, probeLength);
  const bool misses = !hit || isPassable(shifted, outing.around, heading, *hit, end);
  casts_.push_back(
      {shifted.at, misses ? end : shifted.at + heading * (hit->distance + body.width() / 2), !misses});
  return misses;
}

void Detour::plan(const Outing& outing, const Hit& hit, const ProbeFrame& frame, Vec to, int setbacks) {
  const Vec at = outing.body().at;
  const Vec towards = unit(to - at);
  // Slanted probes can miss a long wall just by being short, and lead back to the same spot for ever. So
  // once it stops getting nearer, it probes along the face itself, and twice as far each time.
  const bool stalled = setbacks >= 2;
  const Vec heading = stalled ? hit.inwards : towards;
  const int widenings = stalled ? widenings_ << std::min(setbacks - 2, mostDoublings) : widenings_;
  casts_.clear();
  castAt_ = outing.stage.now();
  Side left{"left", leftOf(heading)};
  Side right{"right", Vec{} - left.way};
  // The nearer end may be the one that it has just come round, so its first try at a face keeps to the goal's
  // side.
  const double lean = dot(towards, left.way);
  const bool newFace = std::exchange(lastFace_, hit.inwards) != hit.inwards;
  if (newFace && std::abs(lean) > clearLean) (lean > 0 ? right : left).closed = true;
  for (int widening = 0; widening < widenings; ++widening) {
    for (Side* side : {&left, &right}) {
      if (side->closed || !widen(outing, *side, heading)) continue;
      const Vec corner = at + side->way * side->offset;
      points_ = {corner, corner + heading * probeLength};
      outing.explain("go-around", say("{}; the first clear probe is {} to the {}.", frame.inWords(),
                                      side->offset, side->name));
      return;
    }
  }
  const Side& roomier = right.offset > left.offset + touching ? right : left;
  points_ = {at + roomier.way * roomier.offset};
  if (hit.solid.moves) waitUntil_ = outing.stage.now() + pauseForMovers;
  outing.explain("go-around",
                 say("{}; no probe is clear, so it tries {} to the {}, where there is more room.",
                     frame.inWords(), roomier.offset, roomier.name));
}

std::optional<Vec> Detour::next(const Outing& outing) {
  const Vec at = outing.body().at;
  while (!points_.empty() && points_.front() == at) points_.erase(points_.begin());
  if (!points_.empty()) return points_.front();
  return outing.stage.now() < waitUntil_ ? std::optional(at) : std::nullopt;
}

void Detour::draw(const Stage& stage, Vec at, Overlay& overlay) const {
  if (!points_.empty()) {
    std::vector<Vec> way{at};
    way.insert(way.end(), points_.begin(), points_.end());
    overlay.add(Form::line, Role::path, "Way round", way);
  } else if (stage.now() > castAt_ + probesShownFor) {
    return;
  }
  std::vector<Vec> hits;
  std::vector<Vec> misses;
  for (const Cast& cast : casts_) {
    std::vector<Vec>& ends = cast.hit ? hits : misses;
    ends.insert(ends.end(), {cast.from, cast.to});
  }
  overlay.add(Form::segments, Role::bad, "Probe: hit", hits);
  overlay.add(Form::segments, Role::good, "Probe: miss", misses);
}

}  // namespace headoff
