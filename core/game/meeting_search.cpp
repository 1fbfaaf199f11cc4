#include "game/meeting_search.hpp"

#include <algorithm>

#include "pursuit/prediction.hpp"

namespace headoff::game {
namespace {

constexpr int mostSearchesForAMeeting = 3;
// Setting a search up takes about as long as this many nodes, and must not be free when it needs none.
constexpr Budget nodesToSetUp = 8;

}  // namespace

StraightCourse StraightCourse::foresee(const StraightWays& ways, Vec at, Vec velocity, double longest) {
  const double speed = length(velocity);
  if (speed * longest == 0) return {at, {}, 0};
  const double share = ways.freeShare(at, at + velocity * longest);
  return {at, velocity, share == 1 ? longest : std::max(0.0, share * longest - 0.5 / speed)};
}

double StraightCourse::meetingTime(Vec from, double speed) const {
  return std::min(seconds, closingTime(at - from, velocity, speed).value_or(infinity));
}

MeetingSearch::MeetingSearch(const Grid& grid, const Abilities& abilities)
    : grid_(grid),
      snapshot_(grid),
      seen_(grid.stamp()),
      finder_(snapshot_),
      options_{.partial = true, .abilities = abilities} {}

void MeetingSearch::catchUp() {
  if (!isOutdated()) return;
  // Making the same edits saves copying the map after each one.
  const auto edits = grid_.ownCosts() == nullptr ? grid_.editsSince(seen_) : std::nullopt;
  if (edits) {
    for (const Cell cell : *edits) snapshot_.set(cell, grid_.symbol(cell));
  } else {
    snapshot_ = grid_;
  }
  seen_ = grid_.stamp();
}

void MeetingSearch::begin(Cell from, double speed, const StraightCourse& course) {
  catchUp();
  from_ = from;
  speed_ = speed;
  course_ = course;
  lead_ = course.meetingTime(from.centre(), speed);
  searches_ = 0;
  isSearching_ = false;
}

bool MeetingSearch::advance(Budget& budget) {
  while (budget > 0) {
    if (!isSearching_) {
      finder_.begin(from_, nearestCell(course_.after(lead_)), options_);
      budget -= std::min(budget, nodesToSetUp);
    }
    isSearching_ = !finder_.advance(budget);
    if (isSearching_) return false;
    path_ = finder_.result();
    const std::optional<double> guess = nextGuess();
    if (!guess) return true;
    lead_ = *guess;
  }
  return false;
}

std::optional<double> MeetingSearch::nextGuess() {
  if (++searches_ == mostSearchesForAMeeting || path_.status != PathStatus::found) return std::nullopt;
  const Guess latest{lead_, path_.cost / speed_ - lead_};
  double next = latest.lead;
  if (latest.lateness > 0) {
    next = std::min(course_.seconds, latest.lead + latest.lateness);
    tooSoon_ = latest;
  } else if (searches_ > 1) {
    // The meeting lies between the two guesses.
    next = std::lerp(tooSoon_.lead, latest.lead, tooSoon_.lateness / (tooSoon_.lateness - latest.lateness));
  }
  const bool matters = distance(course_.after(next), course_.after(lead_)) > 1 + path_.cost / 10;
  return matters ? std::optional(next) : std::nullopt;
}

}  // namespace headoff::game
