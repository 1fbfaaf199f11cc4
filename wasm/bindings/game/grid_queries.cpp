#include "game/grid_queries.hpp"

#include <utility>

#include "../grid.hpp"
#include "game/lead.hpp"
#include "game/sight.hpp"
#include "numbers.hpp"

namespace headoff::wasm {
namespace {

std::vector<Cell> readCells(Arguments& arguments) {
  std::vector<Cell> cells(arguments.integer());
  for (Cell& cell : cells) cell = arguments.cell();
  return cells;
}

// Braces evaluate their parts in order.
game::Chase readChase(Arguments& arguments) {
  game::Chase chase{
      arguments.vec(), arguments.number(), arguments.number(), {arguments.vec(), arguments.vec()}};
  chase.target.route.resize(arguments.integer());
  for (game::RoutePoint& point : chase.target.route) point = {arguments.vec(), arguments.number()};
  return chase;
}

game::Tactics readTactics(Arguments& arguments, const SearchOptions& search) {
  return {.method = static_cast<game::Method>(arguments.integer()),
          .anyAngle = arguments.flag(),
          .junction = arguments.flag(),
          .lead = arguments.number(),
          .leadSeconds = arguments.optional(),
          .rounds = arguments.integer(),
          .closeRange = arguments.number(),
          .density = arguments.number(),
          .mates = arguments.vecs(),
          .search = search,
          .keepsWorkings = arguments.flag()};
}

// wasm/engine/grid-queries.ts and grid-intercept.ts are the other half.
class QueryHandle {
 public:
  void attach(const emscripten::val& grid) {
    guarded([&] {
      parts_ = partsOf(grid);
      queries_ = std::make_unique<game::GridQueries>(*parts_.grid);
      queries_->finder().shareWith(*parts_.finder);
    });
  }

  emscripten::val reachable() {
    return guarded([&] {
      Arguments arguments;
      const Cell from = arguments.cell();
      const game::Range range = queries_->reachable(from, arguments.number(), *parts_.options);
      Answer answer;
      answer.add(range.cells);
      for (const double cost : range.costs) answer.add(cost);
      return answer.view();
    });
  }

  emscripten::val findNearest() {
    return guarded([&] {
      Arguments arguments;
      const Cell from = arguments.cell();
      const game::NearestGoal nearest = queries_->findNearest(from, readCells(arguments), *parts_.options);
      return Answer().add(nearest.goal).add(nearest.path).view();
    });
  }

  emscripten::val flowField() {
    return guarded([&] {
      Arguments arguments;
      const double maxCost = arguments.number();
      const game::Flow flow = queries_->flowField(readCells(arguments), maxCost, *parts_.options);
      Answer answer;
      answer.add(flow.corner).add(flow.size);
      for (const game::Flow::Entry& entry : flow.entries) answer.add(entry.cost);
      for (const game::Flow::Entry& entry : flow.entries)
        answer.add((entry.step.y + 1) * 3 + entry.step.x + 1);
      return answer.view();
    });
  }

  emscripten::val intercept() {
    return guarded([&] {
      Arguments arguments;
      const game::Chase chase = readChase(arguments);
      const game::Interception found = queries_->intercept(chase, readTactics(arguments, *parts_.options));
      Answer answer;
      answer.add(static_cast<int>(found.status)).add(found.time).add(found.point).add(found.waypoints);
      return answer.add(static_cast<int>(found.basis)).add(found.workings).view();
    });
  }

  emscripten::val canSee() const {
    return guarded([&] {
      Arguments arguments;
      const Cell a = arguments.cell();
      return emscripten::val(game::canSee(*parts_.grid, a, arguments.cell()));
    });
  }

  emscripten::val visibleFrom() const {
    return guarded([&] {
      Arguments arguments;
      const Cell eye = arguments.cell();
      const game::View view{arguments.number(), arguments.vec(), arguments.number()};
      return Answer().add(game::visibleFrom(*parts_.grid, eye, view)).view();
    });
  }

  emscripten::val raycast() const {
    return guarded([&] {
      Arguments arguments;
      const Vec from = arguments.vec();
      const std::optional<game::RayHit> hit = game::raycast(*parts_.grid, from, arguments.vec());
      return hit ? Answer().add(hit->at).add(hit->normal).view() : Answer().view();
    });
  }

  emscripten::val roomForCosts(double count) {
    return guarded([&] {
      costs_.resize(static_cast<std::size_t>(count));
      return viewOf(costs_.data(), costs_.size());
    });
  }

  void setCosts() {
    guarded([&] { parts_.grid->setCosts(std::exchange(costs_, {})); });
  }

 private:
  GridParts parts_;
  std::unique_ptr<game::GridQueries> queries_;
  std::vector<float> costs_;
};

emscripten::val lead() {
  return guarded([&] {
    Arguments arguments;
    const game::Chase chase = readChase(arguments);
    const auto meeting = game::lead(chase.from, chase.speed, chase.target.at, chase.target.velocity);
    return meeting ? Answer().add(meeting->time).add(meeting->point).view() : Answer().view();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gridQueries) {
  emscripten::class_<QueryHandle>("QueryHandle")
      .constructor<>()
      .function("attach", &QueryHandle::attach)
      .function("reachable", &QueryHandle::reachable)
      .function("findNearest", &QueryHandle::findNearest)
      .function("flowField", &QueryHandle::flowField)
      .function("intercept", &QueryHandle::intercept)
      .function("canSee", &QueryHandle::canSee)
      .function("visibleFrom", &QueryHandle::visibleFrom)
      .function("raycast", &QueryHandle::raycast)
      .function("roomForCosts", &QueryHandle::roomForCosts)
      .function("setCosts", &QueryHandle::setCosts);
  emscripten::function("lead", &lead);
}

}  // namespace headoff::wasm
