#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "sim/stage.hpp"
#include "tasks/scripted/scripted_tasks.hpp"

namespace headoff {
namespace {

struct Stop {
  Cell at;
  double pause = 0;
  double speed = 0;  // on the way here; 0 for the agent's own
};

Value checkStop(const Value& stop, const std::string& field, const Context& context) {
  const Param at = Param::cell("at", "The cell to pass through.").required();
  if (!stop.isRecord()) return Value::record({{"at", validate(stop, at, field, context)}});
  return validateRecord(
      stop,
      {at, Param::number("pause", "How long to wait there.", {}, 0, limits::runSeconds, "s"),
       speedParam().otherwise({})},
      field, context);
}

// Walks shortest paths through its stops, on a timetable that it makes in advance and others may rely on.
class RouteWalker : public Cloneable<RouteWalker, Behaviour> {
 public:
  explicit RouteWalker(const Value& task) {
    traits_.keepsTimetable = true;
    const std::string& then = task["then"].text();
    ending_ = then == "loop" ? Ending::loop : (then == "vanish" ? Ending::vanish : Ending::park);
    for (const Value& stop : task["through"].items()) {
      stops_.push_back({stop["at"].cell(), stop["pause"].number(), stop["speed"].number()});
    }
  }

  Turn turn() const override { return Turn::scripted; }

  bool carriesOnWhenMoved(const Stage& stage) override {
    dropPassedStops(stage.now());
    pauseEnd_ = 0;
    timetable_ = {};
    return true;
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    if (!started_) start(stage, self);
    if (!isTimetableValid(stage, self)) co_await draftTimetable(stage, self);
    timetable_.stamp = stage.terrain().stamp();
    if (stage.now() < self.plan.endTime()) co_return Next::at(self.plan.endTime());
    if (timetable_.unreachable) {
      co_return Next::finish(Outcome::noPath,
                             say("No path to {}, the next point of its route.", *timetable_.unreachable));
    }
    co_return Next::finish(Outcome::arrived, say("Reaches the end of its route at {} s.", stage.now()));
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (self.running()) overlay.add(Form::line, Role::path, "Route", pointsAhead(self.plan, stage.now()));
  }

 private:
  using Legs = std::vector<std::vector<Cell>>;
  struct Visit {
    int stop;
    double arrival;
    double departure;
  };
  struct Timetable {
    bool isDrafted = false;
    std::vector<Visit> visits;
    std::optional<Cell> unreachable;
    std::uint64_t stamp = 0;
  };

  void start(const Stage& stage, const Agent& self) {
    started_ = true;
    const Cell home = nearestCell(self.plan.nextStop(stage.now()).at);
    if (ending_ == Ending::loop && (stops_.empty() || stops_.back().at != home)) stops_.push_back({home});
  }

  // Every step that is left must still be legal, and take the time that it was given.
  bool isTimetableValid(const Stage& stage, const Agent& self) const {
    if (!timetable_.isDrafted) return false;
    if (timetable_.stamp == stage.terrain().stamp()) return true;
    const auto edits = stage.terrain().editsSince(timetable_.stamp);
    if (!edits || timetable_.unreachable) return false;
    const std::vector<Vec> ahead = pointsAhead(self.plan, stage.now());
    return std::none_of(edits->begin(), edits->end(), [&](Cell edit) {
      return std::any_of(ahead.begin(), ahead.end(),
                         [&](Vec point) { return distance(point, edit.centre()) < 1.1; });
    });
  }

  void dropPassedStops(double time) {
    const std::vector<Visit>& visits = timetable_.visits;
    double lapsSkipped = 0;
    if (period_ > 0 && !visits.empty() && time > visits.back().departure) {
      lapsSkipped = std::ceil((time - visits.back().departure) / period_) * period_;
    }
    for (const Visit& visit : visits) {
      if (visit.arrival + lapsSkipped > time) break;
      nextStop_ = visit.stop + 1;
      pauseEnd_ = visit.departure + lapsSkipped;
    }
  }

  // The stops that are left, and for a loop one whole lap after them.
  std::vector<int> stopsAhead() const {
    std::vector<int> order;
    const int count = static_cast<int>(stops_.size());
    const bool loopFromStart = ending_ == Ending::loop && lapOrigin_;
    for (int stop = loopFromStart ? count : nextStop_; stop < count; ++stop) order.push_back(stop);
    for (int stop = 0; ending_ == Ending::loop && stop < count; ++stop) order.push_back(stop);
    return order;
  }

  // The path to each stop in turn, up to the first that has none, which is empty.
  Request<Legs> findLegs(Stage& stage, Agent& self, Cell from, const std::vector<int>& order) const {
    // Plain A* keeps drawn routes the same whatever `auto` comes to mean.
    SearchOptions options{.algorithm = Algorithm::astar, .abilities = self.abilities};
    options.caution = 0;
    Legs legs;
    for (const int stop : order) {
      const PathResult path = co_await stage.findPathOnTerrain(self, from, stops_[stop].at, options);
      legs.push_back(path.cells());
      if (legs.back().empty()) break;
      from = legs.back().back();
    }
    co_return legs;
  }

  Request<> draftTimetable(Stage& stage, Agent& self) {
    const Waypoint origin = self.plan.nextStop(stage.now());
    dropPassedStops(origin.time);
    if (ending_ == Ending::loop && nextStop_ == std::ssize(stops_)) nextStop_ = 0;
    lapOrigin_ = ending_ == Ending::loop && nextStop_ == 0 && origin.at == stops_.back().at.centre();
    const std::vector<int> order = stopsAhead();
    const Legs legs = co_await findLegs(stage, self, nearestCell(origin.at), order);

    Timetable timetable{.isDrafted = true};
    std::vector<Waypoint> walk{origin};
    if (pauseEnd_ > origin.time) walk.push_back({origin.at, pauseEnd_});
    int lapStart = 0;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
      const Stop& stop = stops_[order[leg]];
      if (legs[leg].empty()) {
        timetable.unreachable = stop.at;
        break;
      }
      if (order[leg] == 0) lapStart = static_cast<int>(walk.size()) - 1;
      const Mobility mobility(stage.terrain(), self.abilities);
      const auto steps = timeWalk(walk.back(), legs[leg], mobility, stop.speed > 0 ? stop.speed : self.speed);
      walk.insert(walk.end(), steps.begin() + 1, steps.end());
      const double arrival = walk.back().time;
      if (arrival + stop.pause > arrival) walk.push_back({walk.back().at, arrival + stop.pause});
      timetable.visits.push_back({order[leg], arrival, walk.back().time});
    }
    stage.follow(self, Route(std::move(walk), timetable.unreachable ? Ending::park : ending_, lapStart));
    period_ = self.plan.period();
    timetable_ = std::move(timetable);
    self.announced = true;
    if (self.plan.endTime() > stage.now()) stage.explain(self, "plan", summary(self.plan));
    co_return {};
  }

  std::string summary(const Route& plan) const {
    const Vec end = plan.waypoints().back().at;
    if (timetable_.unreachable) {
      return say("Its route is cut before {}, so it walks only as far as {}.", *timetable_.unreachable, end);
    }
    if (period_ > 0) return say("Walks its route round and round, in {} s a lap.", period_);
    return say("Walks its route, and will reach {} at {} s.", end, plan.endTime());
  }

  std::vector<Stop> stops_;
  Ending ending_;
  bool started_ = false;
  int nextStop_ = 0;
  double pauseEnd_ = 0;
  bool lapOrigin_ = false;  // it stands where a lap starts, so needs no lead-in
  double period_ = 0;
  Timetable timetable_;
};

}  // namespace

TaskType routeTask() {
  return {"route",
          "Walks through points on a timetable that others know, and never yields.",
          {Param::list("through", "The points to pass through: [x, y], or {at, pause, speed}.",
                       Param::custom("stop", "", checkStop))
               .required(),
           Param::choice("then", "What it does at the end.", "park",
                         {{"park", "Stays there."},
                          {"vanish", "Leaves the scene."},
                          {"loop", "Returns to its start, and goes round again."}})},
          construct<RouteWalker>};
}

}  // namespace headoff
