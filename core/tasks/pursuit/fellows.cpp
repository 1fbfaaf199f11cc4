#include "tasks/pursuit/fellows.hpp"

#include "tasks/pursuit/target.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {
namespace {

constexpr double asSoon = 1e-6;

}  // namespace

bool isWithFellow(const Conflict& conflict, const ChaseContext& chase) {
  return !conflict.isDoor() && chase.stage.agents()[conflict.owner].next.target == chase.target.index;
}

Request<bool> isSoonestOfFellows(const ChaseContext& chase, double catchTime) {
  const Route& target = chase.target.plan;
  const double now = chase.stage.now();
  if (catchTime > comparableUntil(target, now)) co_return false;
  for (const Agent* fellow : pursuersOf(chase.stage, chase.target)) {
    if (fellow == &chase.self) continue;
    if (firstCatch(fellow->plan, target, now, catchTime + asSoon, fellow->traits().reach)) co_return false;
    co_await Spend{std::ssize(fellow->plan.waypoints())};
  }
  co_return true;
}

}  // namespace headoff
