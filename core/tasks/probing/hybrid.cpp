#include <algorithm>

#include "base/text.hpp"
#include "tasks/probing/boxes.hpp"
#include "tasks/probing/detour.hpp"
#include "tasks/probing/stuck_detector.hpp"

namespace headoff {
namespace {

constexpr int surprisesPerPlan = 3;
constexpr int searchesForAnOpening = 20;
constexpr double pauseBetweenSearches = 0.5;
constexpr double nearEnoughToSkip = 2;

// A planner steps onto a passable obstacle by its corner; a body has to come at it squarely.
std::vector<Cell> squaredUp(const std::vector<Cell>& cells, const Mobility& mobility) {
  std::vector<Cell> way{cells.front()};
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Cell from = cells[i - 1];
    const Cell to = cells[i];
    const Cell across{to.x, from.y};
    const Cell down{from.x, to.y};
    const auto isLikeStart = [&](Cell cell) {
      const Tile& tile = mobility.grid().tile(cell);
      return tile.isOpen() && tile.floor == mobility.grid().tile(from).floor;
    };
    const auto leadsOn = [&](Cell side) {
      return mobility.canStep(from, side) && mobility.canStep(side, to);
    };
    const bool level = isLikeStart(from) && isLikeStart(to) && isLikeStart(across) && isLikeStart(down);
    if (across != from && down != from && !level && (leadsOn(across) || leadsOn(down))) {
      way.push_back(leadsOn(across) ? across : down);
    }
    way.push_back(to);
  }
  return way;
}

std::vector<Vec> turnsOf(const std::vector<Cell>& cells) {
  std::vector<Vec> turns;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool straight = i > 0 && i + 1 < cells.size() && cells[i] - cells[i - 1] == cells[i + 1] - cells[i];
    if (!straight) turns.push_back(cells[i].centre());
  }
  return turns;
}

// A body may stand in a cell that planners count as blocked, because a box touches its other side.
Cell standableCellNear(const Outing& outing) {
  const Mobility mobility = outing.stage.mobilityOf(outing.self);
  const Vec at = outing.body().at;
  Cell best = nearestCell(at);
  double nearest = mobility.canStand(best) ? 0 : infinity;
  for (const Cell offset : moveOffsets) {
    const Cell cell = nearestCell(at) + offset;
    if (!mobility.canStand(cell) || distance(at, cell.centre()) >= nearest) continue;
    best = cell;
    nearest = distance(at, cell.centre());
  }
  return best;
}

// Follows a planned path and keeps it when the world changes: it probes its way round surprises, and
// searches again only when that fails.
class Hybrid : public Cloneable<Hybrid, Pilot> {
 public:
  explicit Hybrid(const Value& task) : detour_(task), patience_(task) {}

  Course steer(const Outing& outing) override {
    const Vec at = outing.body().at;
    if (!patience_.complaint().empty()) return Course::giveUp(Outcome::stuck, patience_.complaint());
    if (outing.stage.now() < waitUntil_) return {at};
    if (needsPlan(outing)) {
      if (const std::optional<Course> instead = plan(outing)) return *instead;
    }
    while (!ahead_.empty() && ahead_.back().at == at) {
      ahead_.pop_back();
      surprises_ = 0;
    }
    const Vec next = nextTurn(outing);
    patience_.noteProgress(outing, distance(at, next) + (ahead_.empty() ? 0 : ahead_.back().remaining));
    return {detour_.next(outing).value_or(next)};
  }

  void obstructed(const Outing& outing, const Hit& hit, const ProbeFrame& frame) override {
    patience_.noteObstruction(outing, hit.solid);
    detour_.drop();
    if (frame.verdict != Verdict::goAround) return;
    ++surprises_;
    blocker_ = hit.solid;
    // The surprise may be standing on the turn itself.
    if (!ahead_.empty() && distance(outing.body().at, ahead_.back().at) < nearEnoughToSkip) ahead_.pop_back();
    detour_.plan(outing, hit, frame, nextTurn(outing), patience_.setbacks());
  }

  void forgetWay() override {
    detour_.drop();
    plannedFor_.reset();
  }

  void draw(const Stage& stage, Vec at, Vec /*goal*/, Overlay& overlay) const override {
    std::vector<Vec> path{at};
    for (auto turn = ahead_.rbegin(); turn != ahead_.rend(); ++turn) path.push_back(turn->at);
    overlay.add(Form::line, Role::path, "Path", path);
    detour_.draw(stage, at, overlay);
  }

 private:
  struct Corner {
    Vec at;
    double remaining;
  };

  Vec nextTurn(const Outing& outing) const { return ahead_.empty() ? outing.goal : ahead_.back().at; }

  bool needsPlan(const Outing& outing) const {
    if (outing.walker.committed()) return false;
    if (!plannedFor_ || surprises_ >= surprisesPerPlan) return true;
    // A target that is far off may stray farther before the path is worth mending.
    return distance(*plannedFor_, outing.goal) > std::max(1.0, distance(outing.body().at, outing.goal) / 4);
  }

  SearchOptions optionsFor(const Outing& outing, Cell from) const {
    SearchOptions options{.algorithm = Algorithm::astar, .abilities = outing.self.abilities};
    if (!blocker_ || blocker_->kind != Solid::Kind::agent) return options;
    const Agent& other = outing.stage.agents()[blocker_->agent];
    const Cell cell = nearestCell(outing.stage.positionOf(other));
    if (cell != from && outing.stage.isPresent(other)) options.avoid = {cell};
    return options;
  }

  // Returns a course when there is no path to follow yet.
  std::optional<Course> plan(const Outing& outing) {
    const Cell from = standableCellNear(outing);
    const std::optional<PathResult> result =
        outing.stage.findPathAtOnce(outing.self, from, nearestCell(outing.goal), optionsFor(outing, from));
    if (!result) return Course{outing.body().at};
    if (!result->hasPath()) return withoutPath(outing, from);
    adopt(turnsOf(squaredUp(result->cells(), outing.stage.mobilityOf(outing.self))));
    const std::string reason =
        surprises_ > 0 ? say("After {} obstructions it plans again", surprises_) : "Plans";
    outing.explain("plan", say("{}: a path of cost {} to {}, to be kept unless probing fails.", reason,
                               result->cost, nearestCell(outing.goal)));
    plannedFor_ = outing.goal;
    surprises_ = failedSearches_ = 0;
    blocker_.reset();
    detour_.drop();
    // Going back to the middle of its own cell would only slow a chase down.
    const Vec at = outing.body().at;
    if (ahead_.size() > 1) {
      const Vec second = ahead_[ahead_.size() - 2].at;
      if (!outing.body().sweep(outing.around, unit(second - at), std::min(distance(at, second), 8.0)))
        ahead_.pop_back();
    }
    return std::nullopt;
  }

  void adopt(const std::vector<Vec>& turns) {
    ahead_.clear();
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
      const double remaining =
          ahead_.empty() ? 0 : ahead_.back().remaining + distance(*turn, ahead_.back().at);
      ahead_.push_back({*turn, remaining});
    }
  }

  Course withoutPath(const Outing& outing, Cell from) {
    const bool byAgent = blocker_ && blocker_->kind == Solid::Kind::agent;
    const Boxes* boxes = outing.stage.systemAtOnce<Boxes>();
    const bool mayOpen = byAgent || (boxes && boxes->anyMoves());
    const Cell goal = nearestCell(outing.goal);
    if (!mayOpen) return Course::giveUp(Outcome::noPath, say("No path from {} to {}.", from, goal));
    const std::string obstacle = byAgent ? describeObstacle(outing.stage, *blocker_) : "a moving box";
    if (++failedSearches_ >= searchesForAnOpening) {
      return Course::giveUp(Outcome::stuck, say("Stuck at {}: {} searches found no way to {} past {}.", from,
                                                failedSearches_, goal, obstacle));
    }
    if (failedSearches_ == 1)
      outing.explain("wait", say("No way to {} past {} for now, so it waits.", goal, obstacle));
    waitUntil_ = outing.stage.now() + pauseBetweenSearches;
    return {outing.body().at};
  }

  Detour detour_;
  StuckDetector patience_;
  std::vector<Corner> ahead_;  // the nearest last
  std::optional<Vec> plannedFor_;
  int surprises_ = 0;
  std::optional<Solid> blocker_;
  int failedSearches_ = 0;
  double waitUntil_ = 0;
};

}  // namespace

std::unique_ptr<Pilot> makeHybrid(const Value& task) { return std::make_unique<Hybrid>(task); }

}  // namespace headoff
