#include "tasks/fleet/muster.hpp"

#include <map>

#include "traffic/walk.hpp"

namespace headoff {
namespace {

class Muster {
 public:
  Muster(const Stage& stage, const Mobility& mobility, double speed)
      : now_(stage.now()), mobility_(mobility), speed_(speed) {}

  void add(const Route& plan);
  std::vector<Approach> settle();

 private:
  struct Comer {
    Approach approach;
    Waypoint here;
    std::optional<Cell> behind;  // while it may still turn back
  };

  int keyOf(Cell cell) const { return mobility_.grid().indexOf(cell); }
  void walkOn(Approach& approach, Cell cell) const;
  void claim(int comer);
  void moveToFreeCell(int comer);

  double now_;
  const Mobility& mobility_;
  double speed_;
  std::vector<Comer> comers_;
  std::map<int, int> claims_;
  std::vector<int> crowdedOut_;
};

void Muster::walkOn(Approach& approach, Cell cell) const {
  const Waypoint last = approach.route.back();
  const double way = distance(last.at, cell.centre());
  if (way > 0) approach.route.push_back({cell.centre(), last.time + way / speed_});
  approach.cell = cell;
}

void Muster::add(const Route& plan) {
  Comer& comer = comers_.emplace_back(Comer{.here = {plan.positionAt(now_), now_}});
  Departure departure = departureFrom(plan, mobility_, now_);
  if (!mobility_.canStand(departure.cell)) {
    // It may be about to step out from under an obstacle.
    departure.point = plan.nextStop(now_ + timeTolerance);
    departure.cell = nearestCell(departure.point.at);
    if (!mobility_.canStand(departure.cell)) return;
  }
  comer.approach.route = {departure.point};
  walkOn(comer.approach, departure.cell);
  const Cell behind = nearestCell(plan.between(now_, now_).front().at);
  if (departure.point.time > now_ && behind != departure.cell && mobility_.canStand(behind))
    comer.behind = behind;
}

void Muster::claim(int comer) {
  for (;;) {
    const auto [holder, isFree] = claims_.try_emplace(keyOf(comers_[comer].approach.cell), comer);
    if (isFree) return;
    if (!comers_[comer].behind && comers_[holder->second].behind) std::swap(comer, holder->second);
    Comer& loser = comers_[comer];
    if (!loser.behind) return crowdedOut_.push_back(comer);
    loser.approach.route = {loser.here};
    walkOn(loser.approach, *loser.behind);
    loser.behind.reset();
  }
}

// For one that was put down on another.
void Muster::moveToFreeCell(int comer) {
  Approach& approach = comers_[comer].approach;
  std::vector<Cell> queue{approach.cell};
  std::map<int, Cell> cameFrom{{keyOf(approach.cell), approach.cell}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    if (claims_.try_emplace(keyOf(cell), comer).second) {
      std::vector<Cell> way;
      for (Cell on = cell; on != queue.front(); on = cameFrom[keyOf(on)]) way.push_back(on);
      for (; !way.empty(); way.pop_back()) walkOn(approach, way.back());
      return;
    }
    for (int move = 0; move < 4; ++move) {
      const Cell beside = cell + moveOffsets[move];
      if (mobility_.canStep(cell, beside) && cameFrom.try_emplace(keyOf(beside), cell).second)
        queue.push_back(beside);
    }
  }
  approach.route.clear();
}

std::vector<Approach> Muster::settle() {
  for (int comer = 0; comer < std::ssize(comers_); ++comer) {
    if (!comers_[comer].approach.route.empty()) claim(comer);
  }
  for (const int comer : crowdedOut_) moveToFreeCell(comer);
  std::vector<Approach> approaches;
  approaches.reserve(comers_.size());
  for (Comer& comer : comers_) approaches.push_back(std::move(comer.approach));
  return approaches;
}

}  // namespace

std::vector<Approach> muster(const Stage& stage, std::span<const int> agents, const Mobility& mobility,
                             double speed) {
  Muster gathering(stage, mobility, speed);
  for (const int index : agents) gathering.add(stage.agents()[index].plan);
  return gathering.settle();
}

}  // namespace headoff
