#include "pursuit/timetable.hpp"

#include <algorithm>

namespace headoff {
namespace {

// Longer legs are cut up, so that each is listed for only a few cells.
constexpr double longestLeg = 1.5;

Leg shifted(Leg leg, double seconds) {
  leg.begin += seconds;
  leg.end += seconds;
  return leg;
}

}  // namespace

Timetable::Timetable(const Route& route, double since, const Grid& grid, double pace)
    : period_(route.period()),
      pace_(pace),
      diagonalShare_(grid.rules().moves == 8 ? sqrt2 - 1 : 1),
      slack_(catchRadius * length({1, diagonalShare_}) + 1e-9),
      firstNear_(grid) {
  const Waypoint last = route.waypoints().back();
  if (period_ > 0) lapStart_ = std::max(since, last.time - period_);
  const double until = period_ > 0 ? lapStart_ + period_ : last.time;
  const std::vector<Waypoint> waypoints = route.between(since, std::max(since, until));
  legs_.reserve(waypoints.size() + 1);
  if (waypoints.front().time > since)
    legs_.push_back({waypoints.front().at, {}, since, waypoints.front().time});
  for (std::size_t i = 1; i < waypoints.size(); ++i) addLeg(waypoints[i - 1], waypoints[i], since, until);
  if (period_ == 0 && route.ending() != Ending::vanish) {
    legs_.push_back({last.at, {}, std::max(since, until), infinity});
  }
  const auto isLeadIn = [this](const Leg& leg) { return leg.end <= lapStart_ + 1e-9; };
  firstLapLeg_ = static_cast<int>(std::ranges::count_if(legs_, isLeadIn));
  listings_.reserve(12 * legs_.size());
  for (int leg = 0; leg < std::ssize(legs_); ++leg) list(leg, grid);
}

void Timetable::addLeg(Waypoint from, Waypoint to, double since, double until) {
  if (from.time == to.time && from.at != to.at) topSpeed_ = infinity;
  const double begin = std::max(from.time, since);
  const double end = std::min(to.time, until);
  if (begin >= end) return;
  const Vec velocity = (to.at - from.at) / (to.time - from.time);
  topSpeed_ = std::max(topSpeed_, dot(gradientAt(velocity), velocity));
  const int pieces = 1 + static_cast<int>(distance(from.at, to.at) / longestLeg);
  double start = begin;
  for (int piece = 1; piece <= pieces; ++piece) {
    const double finish = piece == pieces ? end : begin + (end - begin) * piece / pieces;
    legs_.push_back({from.at + velocity * (start - from.time), velocity, start, finish});
    start = finish;
  }
}

void Timetable::list(int leg, const Grid& grid) {
  constexpr double reach = 1 + catchRadius;
  const Vec a = legs_[leg].from;
  const Vec b = legs_[leg].end < infinity ? legs_[leg].positionAt(legs_[leg].end) : a;
  const auto lowest = [](double u, double v) { return static_cast<int>(std::ceil(std::min(u, v) - reach)); };
  for (int y = lowest(a.y, b.y); y <= std::max(a.y, b.y) + reach; ++y) {
    for (int x = lowest(a.x, b.x); x <= std::max(a.x, b.x) + reach; ++x) {
      if (!grid.contains({x, y})) continue;
      int& first = firstNear_.at({x, y});
      if (first < 0) cellsPassed_.push_back({x, y});
      listings_.push_back({leg, first});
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

double Timetable::soonestCatch(Vec at, double arrival, Bound known) const {
  raise(known, arrival);
  while (true) {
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
  for (int at = firstNear_[cell]; at >= 0; at = listings_[at].next) {
    const Leg leg = legFrom(listings_[at].leg, time);
    if (leg.end >= time - 1e-9) first = std::min(first, leg.begin);
  }
  return first;
}

Contact Timetable::firstContact(const StepChance& step, double before) const {
  Contact best{before, 0};
  const double lastChance = std::min(step.latest, step.earliest + period_) + step.duration;
  for (int at = firstNear_[nearestCell(step.from)]; at >= 0; at = listings_[at].next) {
    const bool repeats = listings_[at].leg >= firstLapLeg_;
    Leg leg = legFrom(listings_[at].leg, step.earliest);
    if (leg.end < step.earliest - 1e-9) continue;
    for (; leg.begin < best.time; leg = shifted(leg, period_)) {
      const Contact contact = step.duration > 0
                                  ? contactOnStep(leg, step)
                                  : Contact{contactStanding(leg, step.from, step.earliest, step.latest), 0};
      if (contact.time < best.time) best = contact;
      if (!repeats || leg.begin > lastChance) break;
    }
  }
  return best.time < before ? best : Contact{};
}

}  // namespace headoff
