#include "tasks/traffic/valuation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

constexpr int mostBlockages = 32;
// Arrivals closer than this tie. It is well inside the slack of a search's threshold.
constexpr double tie = 1e-7;

struct Offer {
  double arrival = infinity;
  std::vector<Waypoint> route;
  bool abandoned = false;  // its search stopped at the threshold
};

Offer offerOf(const TimedSearch& search) { return {search.arrival(), search.route(), search.abandoned()}; }

// The options at one blockage.
class Valuation {
 public:
  Valuation(const Planning& planning, Waypoint start, std::vector<Cell> path, const Conflict& conflict)
      : planning_(planning), start_(start), path_(std::move(path)), conflict_(conflict) {
    const TimedSearch& following = planning_.keepTo(start_, path_);
    follow_ = offerOf(following);
    valueRerouting();
    if (reroute_.arrival <= follow_.arrival + tie && reroute_.arrival < infinity) best_ = &reroute_;
    if (conflict_.holder != timedDoor) valueOvertaking(following.tree());
  }
  Valuation(const Valuation&) = delete;
  Valuation& operator=(const Valuation&) = delete;

  const Offer& best() const { return *best_; }
  bool follows() const { return best_ == &follow_; }
  void explain(Journey& journey) const;

 private:
  double threshold() const { return planning_.rule.thresholds ? best_->arrival : infinity; }
  // In cost units, counted from the blockage.
  double valueOf(const Offer& offer) const {
    return (offer.arrival - start_.time) * planning_.traffic.speed();
  }
  std::string labelOf(const std::string& name, const Offer& offer) const;
  bool overlaps(Cell cell) const { return planning_.traffic.willHold(conflict_.holder, cell, start_.time); }
  bool hasWayOff(Cell cell) const;
  double followingEstimate() const;
  void valueRerouting();
  void valueOvertaking(const StateTree& following);

  const Planning& planning_;
  Waypoint start_;
  std::vector<Cell> path_;
  Conflict conflict_;
  Offer follow_;
  Offer reroute_;
  Offer overtake_;
  const Offer* best_ = &follow_;
  Waypoint branch_;
  int evaluations_ = 0;
};

void Valuation::valueRerouting() {
  TimedQuery query = planning_.query(start_, Caution::blind);
  query.walls = planning_.traffic.cellsHeld(conflict_, start_.time);
  query.threshold = threshold();
  const TimedSearch& round = planning_.search(std::move(query));
  reroute_.abandoned = round.abandoned();
  if (!round.found()) return;
  std::vector<Cell> cells = cellsOf(round.route());
  if (cells != path_) reroute_ = offerOf(planning_.keepTo(start_, std::move(cells)));
}

bool Valuation::hasWayOff(Cell cell) const {
  bool found = false;
  planning_.traffic.mobility().forEachStep(cell, [&](Cell to, double /*cost*/) {
    found = found || std::find(path_.begin(), path_.end(), to) == path_.end();
  });
  return found;
}

void Valuation::valueOvertaking(const StateTree& following) {
  for (int place = 1; place + 1 < static_cast<int>(path_.size()); ++place) {
    const int node = following.earliestAt(place);
    if (node == StateTree::none || evaluations_ == planning_.rule.evaluations) return;
    const Cell cell = path_[place];
    if (!overlaps(cell) || !hasWayOff(cell)) continue;
    ++evaluations_;
    TimedQuery query = planning_.query({cell.centre(), following[node].state.arrival}, Caution::neverWaits);
    query.walls = {path_[place - 1]};
    query.threshold = threshold();
    if (planning_.rule.window < infinity) {
      query.lane = {path_.begin() + place, path_.end()};
      query.laneWidth = static_cast<int>(planning_.rule.window);
    }
    const TimedSearch& passing = planning_.search(std::move(query));
    overtake_.abandoned = overtake_.abandoned || passing.abandoned();
    const bool wins = passing.arrival() < best_->arrival - tie;
    if (!wins && (best_ == &overtake_ || passing.arrival() >= overtake_.arrival)) continue;
    overtake_ = {passing.arrival(), following.routeTo(node)};
    branch_ = overtake_.route.back();
    extend(overtake_.route, passing.route());
    if (wins) best_ = &overtake_;
  }
}

// The paper's figure: the shared part of the path at the mover's pace, and the rest at one's own.
double Valuation::followingEstimate() const {
  const double slowdown = planning_.traffic.speed() / planning_.stage.agents()[conflict_.holder].speed;
  double cost = 0;
  for (std::size_t i = 1; i < path_.size(); ++i) {
    cost +=
        planning_.traffic.mobility().stepCost(path_[i - 1], path_[i]) * (overlaps(path_[i]) ? slowdown : 1);
  }
  return cost;
}

std::string Valuation::labelOf(const std::string& name, const Offer& offer) const {
  if (offer.arrival < infinity) return say("{} {}", name, decimal(valueOf(offer), 1));
  if (!offer.abandoned) return name + " impossible";
  return say("{} over {}", name, decimal(valueOf(&offer == &reroute_ ? follow_ : *best_), 1));
}

void Valuation::explain(Journey& journey) const {
  const bool isDoor = conflict_.holder == timedDoor;
  Blockage blockage{start_};
  std::string values;
  const auto list = [&](const std::string& name, const Offer& offer) {
    const std::string label = labelOf(name, offer);
    const bool hasValue = offer.arrival < infinity || offer.abandoned;
    blockage.choices.push_back({hasValue ? label + " cells" : label, offer.route, &offer == best_});
    values += (values.empty() ? "in cells: " : ", ") + label;
  };
  list(isDoor ? "wait" : "follow", follow_);
  list("go round", reroute_);
  if (evaluations_ > 0) list("overtake", overtake_);
  if (overtake_.arrival < infinity) values += say(" from {}", branch_.at);
  journey.blockages.push_back(std::move(blockage));

  Value details = planning_.detailsOf(start_, conflict_);
  const auto record = [&](const char* key, const Offer& offer) {
    if (offer.arrival < infinity) details.set(key, valueOf(offer));
  };
  record("follow", follow_);
  record("reroute", reroute_);
  record("overtake", overtake_);
  if (!isDoor) details.set("followEstimate", followingEstimate());

  const std::string name = planning_.traffic.nameOf(conflict_);
  const bool reroutes = best_ == &reroute_;
  const char* verb = reroutes ? "Goes round" : follows() ? "Waits for" : "Follows";
  journey.notes.push_back(
      {start_.time, reroutes ? "detour" : "wait", conflict_.holder,
       say("{} {}{} ({}).", verb, name, best_ == &overtake_ ? " to overtake later" : "", values), details});
  if (best_ != &overtake_) return;
  journey.notes.push_back({branch_.time, "overtake", conflict_.holder,
                           say("Overtakes {} ({}).", name, values), details.set("at", branch_.at)});
}

// The next wait that has not been valued, as a conflict at the waypoint where it begins.
std::optional<Conflict> nextBlockage(const Planning& planning, const std::vector<Waypoint>& route,
                                     std::optional<int> followed) {
  for (std::size_t i = 1; i + 1 < route.size(); ++i) {
    if (route[i].at != route[i + 1].at) continue;
    std::optional<Conflict> cause = planning.causeOfWait(route, i);
    if (!cause || (cause->holder == followed && followed != timedDoor)) continue;
    cause->leg = static_cast<int>(i);
    return cause;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Journey> valueWaiting(const Planning& planning, std::vector<Waypoint> walk, Conflict conflict) {
  // A mover that will cross the goal has to be waited for before the last step.
  conflict.leg = std::min(conflict.leg, std::max(0, static_cast<int>(walk.size()) - 2));
  Journey journey;
  for (int count = 0; count < mostBlockages; ++count) {
    const auto blocked = walk.begin() + conflict.leg;
    extend(journey.route, {walk.begin(), blocked + 1});
    const Valuation valuation(planning, *blocked, cellsOf({blocked, walk.end()}), conflict);
    if (valuation.best().arrival == infinity) return std::nullopt;
    valuation.explain(journey);
    walk = valuation.best().route;
    const bool overtakes = std::string_view(journey.notes.back().type) == "overtake";
    const std::optional<Conflict> next =
        nextBlockage(planning, walk, valuation.follows() ? std::optional(conflict.holder) : std::nullopt);
    if (overtakes || !next) break;
    conflict = *next;
  }
  extend(journey.route, walk);
  return journey;
}

}  // namespace headoff
