#include "game/pursuer.hpp"

#include <algorithm>

#include "game/body_checks.hpp"

namespace headoff::game {
namespace {

constexpr double secondsBetweenLooks = 0.1;
constexpr double farthestLook = 32;
constexpr double atWaypoint = 0.2;
// A plan stands until the meeting has moved by a cell and this share of the way still to go.
constexpr double toleratedDrift = 0.25;

}  // namespace

PackPursuer::PackPursuer(double phase) : untilLook_(phase * secondsBetweenLooks) {}

void PackPursuer::perceive(const PackFrame& frame, const Disc& body, double maxSpeed) {
  const bool wasPutElsewhere = distance(at_, body.at) > 2 + 2 * speed_ * frame.seconds;
  at_ = body.at;
  radius_ = body.radius;
  speed_ = maxSpeed;
  hasCaught_ =
      distance(at_, frame.target.at) <= frame.reach && frame.ways.freeShare(at_, frame.target.at) == 1;
  if (speed_ == 0) return;
  if (state_ == PursuerState::direct) {
    lead_ = frame.target.meetingTime(at_, speed_ / frame.grid.costAt(nearestCell(at_)));
    aim_ = frame.target.after(lead_);
  }
  while (hasWaypoint() && distance(at_, path_[next_]) < atWaypoint) passWaypoint();
  untilLook_ -= frame.seconds;
  const bool isDue = untilLook_ <= 0;
  if (isDue) untilLook_ -= secondsBetweenLooks * std::floor(untilLook_ / secondsBetweenLooks);
  if (isDue || wasPutElsewhere || (state_ == PursuerState::waiting && !wantsPlan_)) look(frame);
}

void PackPursuer::noteEdit() { wantsPlan_ = state_ != PursuerState::direct && speed_ > 0; }

void PackPursuer::look(const PackFrame& frame) {
  const double lead = frame.target.meetingTime(at_, speed_ / frame.grid.costAt(nearestCell(at_)));
  const Vec meeting = frame.target.after(lead);
  if (distance(at_, meeting) <= farthestLook && frame.ways.isShortCut(at_, meeting, radius_)) {
    state_ = PursuerState::direct;
    aim_ = meeting;
    lead_ = lead;
    path_.clear();
    wantsPlan_ = false;
    return;
  }
  if (state_ == PursuerState::direct || state_ == PursuerState::waiting) {
    // It keeps running until its turn comes.
    if (state_ == PursuerState::direct) path_ = {aim_};
    next_ = 0;
    beyondNext_ = 0;
    state_ = PursuerState::waiting;
    wantsPlan_ = true;
    return;
  }
  cutCorners(frame);
  const bool isLost = hasWaypoint() ? frame.ways.freeShare(at_, path_[next_]) < 1
                                    : distance(at_, path_.back()) > 2 || state_ == PursuerState::onPath;
  const double way = remaining();
  const double drift = distance(frame.target.after(way / speed_), aim_);
  if (isLost || drift > 1 + toleratedDrift * way) wantsPlan_ = true;
}

void PackPursuer::cutCorners(const PackFrame& frame) {
  while (next_ + 1 < path_.size()) {
    const Vec after = path_[next_ + 1];
    const bool isWorthALook = std::min(distance(at_, after), 8 * distance(at_, path_[next_])) <= farthestLook;
    if (!isWorthALook || !frame.ways.isShortCut(at_, after, radius_)) return;
    passWaypoint();
  }
}

void PackPursuer::passWaypoint() {
  ++next_;
  beyondNext_ = hasWaypoint() ? std::max(0.0, beyondNext_ - distance(path_[next_ - 1], path_[next_])) : 0;
}

double PackPursuer::remaining() const {
  if (state_ == PursuerState::direct) return distance(at_, aim_);
  return beyondNext_ + (hasWaypoint() ? distance(at_, path_[next_]) : 0);
}

void PackPursuer::beginSearch(const PackFrame& frame, MeetingSearch& search) {
  const Walls& walls = frame.ways.walls();
  const Cell here = nearestCell(at_);
  search.begin(walls.blocks(here) ? walls.wayOut(at_).value_or(here) : here, speed_, frame.target);
}

void PackPursuer::follow(const PackFrame& frame, const MeetingSearch& search) {
  if (state_ == PursuerState::direct) return;
  wantsPlan_ = search.isOutdated();
  state_ = search.path().status == PathStatus::found ? PursuerState::onPath : PursuerState::noWay;
  lead_ = search.lead();
  aim_ = search.course().after(lead_);
  path_.clear();
  for (const Cell cell : search.path().waypoints) path_.push_back(cell.centre());
  if (path_.empty()) path_.push_back(at_);
  next_ = 0;
  beyondNext_ = 0;
  for (std::size_t leg = 1; leg < path_.size(); ++leg) beyondNext_ += distance(path_[leg - 1], path_[leg]);
  // The path starts at the middle of a cell that it may have left by now, and it does not turn back for that.
  if (path_.size() > 1 && frame.ways.isShortCut(at_, path_[1], 0)) passWaypoint();
  cutCorners(frame);
}

Wish PackPursuer::wish(const PackFrame& frame) const {
  const double acrossTheMap = (frame.grid.width() + frame.grid.height()) / frame.seconds;
  Wish wish{.topSpeed = std::min(speed_ / frame.grid.costAt(nearestCell(at_)), acrossTheMap),
            .remaining = remaining()};
  if (hasCaught_) {
    wish.velocity = frame.target.velocity;
  } else if (state_ == PursuerState::direct) {
    wish.velocity = (aim_ - at_) / frame.seconds;
  } else if (hasWaypoint()) {
    wish.velocity = (path_[next_] - at_) / frame.seconds;
  } else {
    wish.isResting = true;
  }
  wish.velocity = limited(wish.velocity, wish.topSpeed);
  return wish;
}

PursuerPlan PackPursuer::plan() const {
  PursuerPlan plan{hasCaught_ ? PursuerState::caught : state_, aim_, lead_, {at_}};
  if (state_ == PursuerState::direct) plan.path.push_back(aim_);
  if (state_ == PursuerState::waiting && path_.empty()) plan.aim = at_;
  for (std::size_t point = next_; point < path_.size(); ++point) plan.path.push_back(path_[point]);
  return plan;
}

}  // namespace headoff::game
