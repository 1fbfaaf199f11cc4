#include <algorithm>

#include "motion/probing/detour.hpp"
#include "motion/probing/stuck_detector.hpp"

namespace headoff {
namespace {

constexpr int obstructionsPerPlan = 3;
constexpr int searchesForAnOpening = 20;
constexpr double pauseBetweenSearches = 0.5;
constexpr double nearEnoughToSkip = 2;
constexpr double longestShortcut = 8;

// A planner steps onto a passable obstacle by its corner; a body has to come at it squarely.
std::vector<Cell> withSquareApproaches(const std::vector<Cell>& cells, const Mobility& mobility) {
  std::vector<Cell> way{cells.front()};
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Cell from = cells[i - 1];
    const Cell to = cells[i];
    const Cell across{to.x, from.y};
    const Cell down{from.x, to.y};
    const auto isLikeStart = [&](Cell cell) {
      const Tile& tile = mobility.grid().tile(cell);
      return tile.isOpen() && tile.oneWay == Cell{} && tile.floor == mobility.grid().tile(from).floor;
    };
    const auto leadsOn = [&](Cell side) {
      return mobility.canStep(from, side) && mobility.canStep(side, to);
    };
    const bool level = isLikeStart(from) && isLikeStart(to) && isLikeStart(across) && isLikeStart(down);
    const bool isDiagonal = across != from && down != from;
    if (isDiagonal && !level && (leadsOn(across) || leadsOn(down))) {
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
Cell standableCellNear(const Mobility& mobility, Vec at) {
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

// Follows a planned path and keeps it when the world changes: it probes its way round new obstacles, and
// searches again only when that fails.
class Hybrid : public Cloneable<Hybrid, ProbeMethod> {
 public:
  explicit Hybrid(const ProbeSettings& settings)
      : detour_(settings.widenings), stuckDetector_(settings.mostObstructions) {}

  Request<Course> steer(const ProbeContext& context) override {
    const Vec at = context.body().at;
    if (const auto& stuck = stuckDetector_.stuck()) co_return Course::end(ProbeOutcome::stuck, *stuck);
    if (context.now < waitUntil_) co_return Course{at};
    if (needsPlan(context)) {
      const Cell goal = nearestCell(context.goal);
      if (context.planner == nullptr)
        co_return Course::end(ProbeOutcome::noPath, probe_reason::NoPath{nearestCell(at), goal});
      ProbePlanner& planner = *context.planner;
      const Mobility mobility(planner.grid(), context.body().abilities);
      const Cell from = standableCellNear(mobility, at);
      const SearchOptions options = optionsFor(planner, mobility, from);
      const PathResult path = co_await planner.findPath(from, goal, options);
      if (!path.hasPath()) co_return withoutPath(context, planner, from);
      adopt(context, path, mobility);
    }
    co_return followPath(context);
  }

  void obstructed(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame) override {
    stuckDetector_.noteObstruction(context.body().at, hit.solid);
    detour_.drop();
    if (!frame.saysGoRound()) return;
    ++obstructionsOnLeg_;
    blockingAgent_.reset();
    if (hit.solid.kind == Solid::Kind::agent) blockingAgent_ = hit.solid;
    // The obstacle may be standing on the turn itself.
    if (!ahead_.empty() && distance(context.body().at, ahead_.back().at) < nearEnoughToSkip)
      ahead_.pop_back();
    detour_.plan(context, hit, frame, nextTurn(context), stuckDetector_.obstructions());
  }

  void forgetWay() override {
    detour_.drop();
    plannedFor_.reset();
  }

  ProbeWorkings workings(Vec at, Vec /*goal*/, double now) const override {
    ProbeWorkings workings = detour_.workings(at, now);
    workings.path = {at};
    for (auto turn = ahead_.rbegin(); turn != ahead_.rend(); ++turn) workings.path.push_back(turn->at);
    return workings;
  }

 private:
  struct Corner {
    Vec at;
    double remaining;
  };

  Vec nextTurn(const ProbeContext& context) const { return ahead_.empty() ? context.goal : ahead_.back().at; }

  Course followPath(const ProbeContext& context) {
    const Vec at = context.body().at;
    while (!ahead_.empty() && ahead_.back().at == at) {
      ahead_.pop_back();
      obstructionsOnLeg_ = 0;
    }
    const Vec next = nextTurn(context);
    const double beyondNext = ahead_.empty() ? 0 : ahead_.back().remaining;
    stuckDetector_.noteProgress(context, distance(at, next) + beyondNext);
    return {detour_.next(context).value_or(next)};
  }

  bool needsPlan(const ProbeContext& context) const {
    if (context.controller.committed()) return false;
    if (!plannedFor_ || obstructionsOnLeg_ >= obstructionsPerPlan) return true;
    // A target that is far off may stray farther before the path is worth mending.
    return distance(*plannedFor_, context.goal) >
           std::max(1.0, distance(context.body().at, context.goal) / 4);
  }

  SearchOptions optionsFor(const ProbePlanner& planner, const Mobility& mobility, Cell from) const {
    SearchOptions options{.algorithm = Algorithm::astar, .abilities = mobility.abilities()};
    if (!blockingAgent_) return options;
    const std::optional<Vec> other = planner.positionOf(blockingAgent_->agent);
    if (other && nearestCell(*other) != from) options.avoid = {nearestCell(*other)};
    return options;
  }

  void adopt(const ProbeContext& context, const PathResult& path, const Mobility& mobility) {
    setTurns(turnsOf(withSquareApproaches(path.cells(), mobility)));
    context.record(probe_reason::Plans{obstructionsOnLeg_, path.cost, nearestCell(context.goal)});
    plannedFor_ = context.goal;
    obstructionsOnLeg_ = 0;
    failedSearches_ = 0;
    blockingAgent_.reset();
    detour_.drop();
    // Going back to the middle of its own cell would only slow a chase down.
    if (ahead_.size() < 2) return;
    const Vec toSecond = ahead_[ahead_.size() - 2].at - context.body().at;
    const double reach = std::min(length(toSecond), longestShortcut);
    if (!context.caster.sweep(context.body(), unit(toSecond), reach)) ahead_.pop_back();
  }

  void setTurns(const std::vector<Vec>& turns) {
    ahead_.clear();
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
      const double remaining =
          ahead_.empty() ? 0 : ahead_.back().remaining + distance(*turn, ahead_.back().at);
      ahead_.push_back({*turn, remaining});
    }
  }

  Course withoutPath(const ProbeContext& context, const ProbePlanner& planner, Cell from) {
    const Cell goal = nearestCell(context.goal);
    const bool mayOpen = blockingAgent_ || planner.mayOpen(from, goal);
    if (!mayOpen) return Course::end(ProbeOutcome::noPath, probe_reason::NoPath{from, goal});
    const Solid movingObstacle{{}, Solid::Kind::obstacle, true};
    const Solid mover = blockingAgent_.value_or(movingObstacle);
    ++failedSearches_;
    if (failedSearches_ >= searchesForAnOpening) {
      return Course::end(ProbeOutcome::stuck, probe_reason::NoOpening{from, goal, failedSearches_, mover});
    }
    if (failedSearches_ == 1) context.record(probe_reason::WaitsForOpening{goal, mover});
    waitUntil_ = context.now + pauseBetweenSearches;
    return {context.body().at};
  }

  Detour detour_;
  StuckDetector stuckDetector_;
  std::vector<Corner> ahead_;  // the nearest last
  std::optional<Vec> plannedFor_;
  int obstructionsOnLeg_ = 0;
  std::optional<Solid> blockingAgent_;
  int failedSearches_ = 0;
  double waitUntil_ = 0;
};

}  // namespace

std::unique_ptr<ProbeMethod> makeHybrid(const ProbeSettings& settings) {
  return std::make_unique<Hybrid>(settings);
}

}  // namespace headoff
