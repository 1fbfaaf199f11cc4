#include "tasks/mesh/way_judge.hpp"

#include "base/text.hpp"
#include "sim/scoring.hpp"
#include "tasks/mesh/ground.hpp"

namespace headoff {

void WayJudge::watch(const Stage& stage) {
  latest_ = Layout::cleared(stage);
  if (!first_) first_ = latest_;
}

Request<BestWay> WayJudge::findBest(const Stage& stage, const Agent& body, Vec from, Vec to,
                                    double achieved) const {
  if (!latest_) co_return BestWay{};
  if (known_.layout != latest_ || known_.to != to) {
    BestWay found = co_await findOn(*latest_, stage, body, from, to);
    known_ = {latest_, to, std::move(found)};
  }
  BestWay way = known_.way;
  // A wall may have been drawn behind it.
  if (way.amount > achieved && first_ != latest_) way = co_await findOn(*first_, stage, body, from, to);
  // Shoves and passing gaps are in neither map, and Theta* is not exact.
  way.amount = std::min(way.amount, achieved);
  co_return way;
}

Request<BestWay> WayJudge::findOn(const Layout& layout, const Stage& stage, const Agent& body, Vec from,
                                  Vec to) const {
  const std::shared_ptr<const Ground> ground = Ground::of(stage, layout, body.abilities);
  const SearchOptions straightest{.algorithm = Algorithm::theta, .abilities = body.abilities, .caution = 0};
  const char* objection = ground->objectionTo(straightest);
  const bool isLength = measure_ == Measure::length;
  if (ground->mesh() != nullptr && (isLength || *objection == 0)) {
    navmesh::Polyanya search(*ground->mesh());
    search.begin(from, to);
    co_await search;
    const double length = search.result().cost;
    if (!isLength) co_return BestWay{length / ground->speedFactor()};
    co_return BestWay{length, ground->hasLedges() ? " The shortest way takes no account of ledges." : ""};
  }
  const PathResult path =
      co_await findPathForScore(stage, layout.grid(), nearestCell(from), nearestCell(to), straightest);
  co_return BestWay{path.cost, say(" Theta* stands in for the best way, since {}.", objection)};
}

}  // namespace headoff
