#include "pursuit/timetable.hpp"

#include <algorithm>

namespace headoff {
namespace {

// Longer legs are cut up, so that each is listed for only a few cells.
constexpr double longestLeg = 1.5;
// A step that lasts longer than this many laps of the target is not followed through each of them.
constexpr int mostLapsFollowed = 8;

Leg shifted(Leg leg, double seconds) {
  leg.begin += seconds;
  leg.end += seconds;
  return leg;
}

}  // namespace

Timetable::Timetable(const Route& route, double since, const Grid& grid, double pace, double reach)
    : since_(since),
      until_(route.waypoints().back().time),
      parks_(route.ending() == Ending::park),
      size_{grid.width(), grid.height()},
      reach_(reach),
      blockSide_(std::max(1, static_cast<int>(reach))),
      period_(route.period()),
      pace_(pace),
      diagonalShare_(grid.rules().moves == 8 ? sqrt2 - 1 : 1),
      slack_(reach * length({1, diagonalShare_}) + 1e-9),
      firstNear_(grid) {
  if (period_ > 0) {
    lapStart_ = std::max(since, until_ - period_);
    until_ = lapStart_ + period_;
  }
  waypoints_ = route.between(since, std::max(since, until_));
  legs_.reserve(waypoints_.size() + 1);
  listings_.reserve(12 * legs_.capacity());
}

bool Timetable::build(Budget& budget) {
  for (; waypointsBuilt_ < waypoints_.size(); ++waypointsBuilt_) {
    if (budget <= 0) return false;
    const Waypoint& waypoint = waypoints_[waypointsBuilt_];
    const std::size_t legsBefore = legs_.size();
    if (waypointsBuilt_ > 0) {
      addLegs(waypoints_[waypointsBuilt_ - 1], waypoint);
    } else if (waypoint.time > since_) {
      addLeg({waypoint.at, {}, since_, waypoint.time});
    }
    if (parks_ && &waypoint == &waypoints_.back())
      addLeg({waypoint.at, {}, std::max(since_, until_), infinity});
    budget -= static_cast<Budget>(legs_.size() - legsBefore);
  }
  return true;
}

void Timetable::addLegs(Waypoint from, Waypoint to) {
  if (from.time == to.time && from.at != to.at) topSpeed_ = infinity;
  const double begin = std::max(from.time, since_);
  const double end = std::min(to.time, until_);
  if (begin >= end) return;
  const Vec velocity = (to.at - from.at) / (to.time - from.time);
  topSpeed_ = std::max(topSpeed_, dot(gradientAt(velocity), velocity));
  const int pieces = 1 + static_cast<int>(distance(from.at, to.at) / longestLeg);
  double start = begin;
  for (int piece = 1; piece <= pieces; ++piece) {
    const double finish = piece == pieces ? end : begin + (end - begin) * piece / pieces;
    addLeg({from.at + velocity * (start - from.time), velocity, start, finish});
    start = finish;
  }
}

// Lists it for every cell from which a step may come within reach of it.
void Timetable::addLeg(const Leg& leg) {
  const int index = static_cast<int>(legs_.size());
  legs_.push_back(leg);
  if (leg.end <= lapStart_ + 1e-9) ++firstLapLeg_;
  const Vec end = leg.end < infinity ? leg.positionAt(leg.end) : leg.from;
  const auto blocksNear = [this](double a, double b, int size) {
    const int first = std::max(0, static_cast<int>(std::ceil(std::min(a, b) - (1 + reach_))));
    const int last = std::min(size - 1, static_cast<int>(std::floor(std::max(a, b) + (1 + reach_))));
    return first > last ? std::pair(0, -1) : std::pair(first / blockSide_, last / blockSide_);
  };
  const auto [left, right] = blocksNear(leg.from.x, end.x, size_.x);
  const auto [top, bottom] = blocksNear(leg.from.y, end.y, size_.y);
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      int& first = firstNear_.at({x, y});
      if (first < 0) blocksPassed_.push_back({x, y});
      listings_.push_back({index, first});
      first = static_cast<int>(listings_.size()) - 1;
    }
  }
}

Vec Timetable::gradientAt(Vec offset) const {
  const bool isWide = std::abs(offset.x) >= std::abs(offset.y);
  return {std::copysign(isWide ? 1 : diagonalShare_, offset.x),
          std::copysign(isWide ? diagonalShare_ : 1, offset.y)};
}

void Timetable::raise(Bound& bound, double time) const {
  bound.time = std::max(bound.time, time);
  if (bound.leg < std::ssize(legs_) && legs_[bound.leg].end + bound.lapOffset >= time) return;
  bound.lapOffset = time > lapStart_ ? std::floor((time - lapStart_) / period_) * period_ : 0;
  const auto leg = std::ranges::lower_bound(legs_, time - bound.lapOffset, {}, &Leg::end);
  bound.leg = static_cast<int>(leg - legs_.begin());
}

double Timetable::shortfall(Vec offset, double arrival, double time) const {
  return arrival + pace_ * (dot(gradientAt(offset), offset) - slack_) - time;
}

// The shortfall is convex and piecewise linear along a leg, so Newton's steps reach its first zero from
// below.
double Timetable::soonestOnLeg(const Leg& leg, Vec at, double arrival, double time) const {
  for (int piece = 0; piece < 8 && time <= leg.end; ++piece) {
    const Vec offset = leg.positionAt(time) - at;
    const double lacking = shortfall(offset, arrival, time);
    if (lacking <= 1e-10) return time;
    const double gain = 1 - pace_ * dot(gradientAt(offset), leg.velocity);
    if (gain <= 0) return infinity;
    time += lacking / gain;
  }
  return time <= leg.end ? time : infinity;
}

// Along a leg the measure is least at an end, or where the offset crosses an axis or a diagonal.
double Timetable::nearestInLap(Vec at) const {
  double nearest = infinity;
  for (int index = firstLapLeg_; index < std::ssize(legs_); ++index) {
    const Leg& leg = legs_[index];
    const Vec first = leg.from - at;
    const Vec along = leg.velocity * (leg.end - leg.begin);
    const auto consider = [&](double share) {
      const Vec offset = first + along * std::clamp(share, 0.0, 1.0);
      nearest = std::min(nearest, dot(gradientAt(offset), offset));
    };
    consider(0);
    for (const Vec normal : {Vec{1, 0}, Vec{0, 1}, Vec{1, 1}, Vec{1, -1}}) {
      if (dot(normal, along) != 0) consider(-dot(normal, first) / dot(normal, along));
    }
  }
  legsLookedAt_ += std::ssize(legs_) - firstLapLeg_;
  return nearest;
}

double Timetable::soonestCatch(Vec at, double arrival, Bound known) const {
  raise(known, arrival);
  double lapsSkippedAt = std::max(known.time, lapStart_) + period_;
  for (;; ++legsLookedAt_) {
    if (known.time > lapsSkippedAt || known.lapOffset + lapStart_ > lapsSkippedAt) {
      // No lap will do until the pursuer can be at the nearest point of the loop.
      lapsSkippedAt = infinity;
      raise(known, arrival + pace_ * (nearestInLap(at) - slack_));
    }
    if (known.leg == std::ssize(legs_)) {
      if (period_ == 0) return infinity;
      known = {known.time, firstLapLeg_, known.lapOffset + period_};
    }
    const Leg leg = shifted(legs_[known.leg], known.lapOffset);
    const double soonest = soonestOnLeg(leg, at, arrival, std::max(known.time, leg.begin));
    if (soonest < infinity || leg.end == infinity) return soonest;
    // The shortfall cannot shrink faster than this, which skips most of a long route.
    const double skip = shortfall(leg.positionAt(leg.end) - at, arrival, leg.end) / (1 + pace_ * topSpeed_);
    ++known.leg;
    if (skip > 4 * (leg.end - leg.begin) + 1e-6) raise(known, leg.end + skip);
  }
}

Leg Timetable::legFrom(int index, double time) const {
  const Leg& leg = legs_[index];
  if (index < firstLapLeg_ || leg.end >= time) return leg;
  return shifted(leg, std::ceil((time - leg.end) / period_) * period_);
}

double Timetable::nextPass(Cell cell, double time) const {
  double first = infinity;
  for (int at = firstListing(cell); at >= 0; at = listings_[at].next) {
    ++legsLookedAt_;
    const Leg leg = legFrom(listings_[at].leg, time);
    if (leg.end >= time - 1e-9) first = std::min(first, leg.begin);
  }
  return first;
}

Contact Timetable::contactInAnyLap(int index, const StepChance& step, double before) const {
  const bool repeats = index >= firstLapLeg_;
  double from = step.earliest;
  double lastChance = std::min(step.latest, step.earliest + period_) + step.duration;
  if (repeats && step.duration > mostLapsFollowed * period_) {
    from = firstTimeNear(legs_[index], step, reach_);
    if (from >= before) return {};
    lastChance = std::min(lastChance, from + mostLapsFollowed * period_);
  }
  Leg leg = legFrom(index, from);
  Contact best{before, 0};
  if (leg.end < step.earliest - 1e-9) return {};
  for (; leg.begin < best.time; leg = shifted(leg, period_)) {
    ++legsLookedAt_;
    const Contact contact =
        step.duration > 0 ? contactOnStep(leg, step, reach_)
                          : Contact{contactStanding(leg, step.from, step.earliest, step.latest, reach_), 0};
    if (contact.time < best.time) best = contact;
    if (!repeats || leg.begin > lastChance) break;
  }
  return best;
}

Contact Timetable::firstContact(const StepChance& step, double before) const {
  Contact best{before, 0};
  for (int at = firstListing(nearestCell(step.from)); at >= 0; at = listings_[at].next) {
    ++legsLookedAt_;
    const Contact contact = contactInAnyLap(listings_[at].leg, step, best.time);
    if (contact.time < best.time) best = contact;
  }
  return best.time < before ? best : Contact{};
}

}  // namespace headoff
