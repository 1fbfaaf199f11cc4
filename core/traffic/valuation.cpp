#include "traffic/valuation.hpp"

#include <algorithm>

#include "traffic/walk.hpp"

namespace headoff {
namespace {

constexpr int mostBlockages = 32;
// Arrivals closer than this tie. It is well inside the slack of a search's threshold.
constexpr double tiedArrivals = 1e-7;

struct Candidate {
  double arrival = infinity;
  std::vector<Waypoint> route;
  bool abandoned = false;  // its search stopped at the threshold
};

// The options at one blockage.
class Valuation {
 public:
  Valuation(const Planning& planning, Waypoint start, std::vector<Cell> path, const Conflict& conflict)
      : planning_(planning), start_(start), path_(std::move(path)), conflict_(conflict) {}
  Valuation(const Valuation&) = delete;
  Valuation& operator=(const Valuation&) = delete;

  Request<> evaluate();

  const Candidate& best() const { return *best_; }
  bool follows() const { return best_ == &follow_; }
  bool overtakes() const { return best_ == &overtake_; }
  void addManoeuvresTo(Journey& journey) const;

 private:
  double threshold() const { return planning_.rule.thresholds ? best_->arrival : infinity; }
  // In cost units, counted from the blockage.
  double valueOf(const Candidate& candidate) const {
    return (candidate.arrival - start_.time) * planning_.traffic.speed();
  }
  bool isShared(Cell cell) const { return planning_.traffic.willOccupy(conflict_.owner, cell, start_.time); }
  bool hasWayOff(Cell cell) const;
  Request<> valueRerouting();
  Request<> valueOvertaking(const SafeStateTree& following);
  TimedQuery overtakingQuery(int place, double time) const;
  void weighOvertaking(const TimedSearch& passing, std::vector<Waypoint> approach);
  double secondsToPass() const;
  double followingEstimate() const;
  Choice choiceOf(Choice::Kind kind, const Candidate& candidate, const Candidate& rival) const;

  const Planning& planning_;
  Waypoint start_;
  std::vector<Cell> path_;
  Conflict conflict_;
  Candidate follow_;
  Candidate reroute_;
  Candidate overtake_;
  const Candidate* best_ = &follow_;
  Waypoint branch_;
  int evaluations_ = 0;
};

Request<> Valuation::evaluate() {
  TimedSearch following(planning_.queryAlong(start_, path_), planning_.traffic);
  co_await planning_.run(following);
  follow_ = {following.arrival(), following.route()};
  co_await valueRerouting();
  if (reroute_.arrival < infinity && reroute_.arrival <= follow_.arrival + tiedArrivals) best_ = &reroute_;
  if (!conflict_.isDoor()) co_await valueOvertaking(following.tree());
  co_return {};
}

Request<> Valuation::valueRerouting() {
  TimedQuery query = planning_.query(start_, StepRule::any);
  query.walls = planning_.traffic.cellsOccupied(conflict_, start_.time);
  query.threshold = threshold();
  TimedSearch round(std::move(query), planning_.traffic);
  co_await planning_.run(round);
  reroute_.abandoned = round.abandoned();
  std::vector<Cell> cells = cellsOf(round.route());
  if (!round.found() || cells == path_) co_return {};

  TimedSearch along(planning_.queryAlong(start_, std::move(cells)), planning_.traffic);
  co_await planning_.run(along);
  reroute_ = {along.arrival(), along.route()};
  co_return {};
}

bool Valuation::hasWayOff(Cell cell) const {
  bool found = false;
  planning_.traffic.mobility().forEachStep(cell, [&](Cell to, double /*cost*/) {
    found = found || std::find(path_.begin(), path_.end(), to) == path_.end();
  });
  return found;
}

Request<> Valuation::valueOvertaking(const SafeStateTree& following) {
  for (int place = 1; place + 1 < std::ssize(path_); ++place) {
    const NodeId node = following.earliestAt(place);
    if (node == noNode || evaluations_ == planning_.rule.evaluations) break;
    if (!isShared(path_[place]) || !hasWayOff(path_[place])) continue;
    ++evaluations_;
    TimedSearch passing(overtakingQuery(place, following[node].state.arrival), planning_.traffic);
    co_await planning_.run(passing);
    weighOvertaking(passing, following.routeTo(node));
  }
  co_return {};
}

TimedQuery Valuation::overtakingQuery(int place, double time) const {
  TimedQuery query = planning_.query({path_[place].centre(), time}, StepRule::safeWithoutWait);
  query.walls = {path_[place - 1]};
  query.threshold = threshold();
  if (planning_.rule.window < infinity) {
    query.lane = {path_.begin() + place, path_.end()};
    query.laneWidth = static_cast<int>(planning_.rule.window);
  }
  return query;
}

// The best way to overtake is kept even when it loses, to be shown.
void Valuation::weighOvertaking(const TimedSearch& passing, std::vector<Waypoint> approach) {
  overtake_.abandoned = overtake_.abandoned || passing.abandoned();
  const bool wins = passing.arrival() < best_->arrival - tiedArrivals;
  const bool isBestLoser = !overtakes() && passing.arrival() < overtake_.arrival;
  if (!wins && !isBestLoser) return;
  branch_ = approach.back();
  extend(approach, passing.route());
  overtake_ = {passing.arrival(), std::move(approach)};
  if (wins) best_ = &overtake_;
}

// From the branch until the overtaking route is back on the path.
double Valuation::secondsToPass() const {
  bool hasLeft = false;
  for (const Waypoint& waypoint : overtake_.route) {
    const bool isOnPath = std::find(path_.begin(), path_.end(), nearestCell(waypoint.at)) != path_.end();
    if (hasLeft && isOnPath) return waypoint.time - branch_.time;
    hasLeft = !isOnPath;
  }
  return 0;
}

// The paper's figure: the shared part of the path at the mover's pace, and the rest at one's own.
double Valuation::followingEstimate() const {
  const TrafficView& traffic = planning_.traffic;
  const double slowdown = traffic.speed() / traffic.state().movers[conflict_.owner].speed;
  double cost = 0;
  for (std::size_t i = 1; i < path_.size(); ++i) {
    const double step = traffic.mobility().stepCost(path_[i - 1], path_[i]);
    cost += isShared(path_[i]) ? step * slowdown : step;
  }
  return cost;
}

Choice Valuation::choiceOf(Choice::Kind kind, const Candidate& candidate, const Candidate& rival) const {
  return {.kind = kind,
          .value = valueOf(candidate),
          .route = candidate.route,
          .chosen = &candidate == best_,
          .exceeds = candidate.abandoned ? valueOf(rival) : infinity};
}

void Valuation::addManoeuvresTo(Journey& journey) const {
  Manoeuvre manoeuvre{.kind = Manoeuvre::Kind::valuation,
                      .where = start_,
                      .cause = conflict_,
                      .blockedAt = start_,
                      .overtakesFrom = branch_.at,
                      .followEstimate = conflict_.isDoor() ? 0 : followingEstimate()};
  manoeuvre.choices.push_back(choiceOf(Choice::Kind::follow, follow_, *best_));
  manoeuvre.choices.push_back(choiceOf(Choice::Kind::goRound, reroute_, follow_));
  if (evaluations_ > 0) manoeuvre.choices.push_back(choiceOf(Choice::Kind::overtake, overtake_, *best_));
  journey.manoeuvres.push_back(manoeuvre);
  if (!overtakes()) return;
  manoeuvre.kind = Manoeuvre::Kind::overtake;
  manoeuvre.where = branch_;
  manoeuvre.seconds = secondsToPass();
  journey.manoeuvres.push_back(manoeuvre);
}

// The next wait that has not been valued, as a conflict at the waypoint where it begins.
std::optional<Conflict> nextBlockage(const Planning& planning, const std::vector<Waypoint>& route,
                                     int followed) {
  for (int i = 1; i + 1 < std::ssize(route); ++i) {
    std::optional<Conflict> cause = planning.causeOfWait(route, i);
    if (!cause || (cause->owner == followed && !cause->isDoor())) continue;
    cause->leg = i;
    return cause;
  }
  return std::nullopt;
}

}  // namespace

Request<Journey> valueWaiting(const Planning& planning, std::vector<Waypoint> walk, Conflict conflict) {
  // A mover that will cross the goal has to be waited for before the last step.
  const int lastStep = std::max(0, static_cast<int>(walk.size()) - 2);
  conflict.leg = std::min(conflict.leg, lastStep);
  Journey journey;
  for (int count = 0; count < mostBlockages; ++count) {
    const auto blocked = walk.begin() + conflict.leg;
    extend(journey.route, {walk.begin(), blocked + 1});
    Valuation valuation(planning, *blocked, cellsOf({blocked, walk.end()}), conflict);
    co_await valuation.evaluate();
    if (valuation.best().arrival == infinity) co_return {};
    valuation.addManoeuvresTo(journey);
    walk = valuation.best().route;
    if (valuation.overtakes()) break;
    const int followed = valuation.follows() ? conflict.owner : notAMover;
    const std::optional<Conflict> next = nextBlockage(planning, walk, followed);
    if (!next) break;
    conflict = *next;
  }
  extend(journey.route, walk);
  co_return journey;
}

}  // namespace headoff
