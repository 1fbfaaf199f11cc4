#include "tasks/traffic/diagram.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"

namespace headoff {
namespace {

// A panel can show no more than this.
constexpr std::size_t mostWaypoints = 600;
constexpr std::size_t mostMovers = 200;
constexpr int mostBoxes = 4000;

// Where the agent has been since `from`, and will be until `to`.
std::vector<Waypoint> wholeWalk(const Stage& stage, const Agent& agent, double from, double to) {
  std::vector<Waypoint> walk = stage.trackOf(agent);
  const auto first = std::partition_point(walk.begin(), walk.end(),
                                          [from](const Waypoint& point) { return point.time <= from; });
  if (first != walk.begin()) walk.erase(walk.begin(), first - 1);
  if (agent.removed || walk.empty()) return walk;
  const std::vector<Waypoint> ahead = agent.plan.between(stage.now(), std::max(to, stage.now()));
  // The track ends at the present position, which may split a step in two.
  if (walk.size() > 1 && ahead.front().time < walk.back().time && ahead.back().time > walk.back().time)
    walk.pop_back();
  for (const Waypoint& point : ahead) {
    if (point.time > walk.back().time) walk.push_back(point);
  }
  return walk;
}

class Bands {
 public:
  Bands(const Grid& grid, double from, double to) : grid_(grid), from_(from), to_(to) {}

  void addStep(const CellBox& box, double near, double far) {
    box.forEach([&](Cell cell) { stepsOn_[grid_.indexOf(cell)].push_back(static_cast<int>(steps_.size())); });
    steps_.push_back({near, far});
  }

  void add(const Occupancy& occupancy) {
    const double from = std::max(occupancy.from, from_);
    const double to = std::min(occupancy.to, to_);
    occupancy.box.forEach([&](Cell cell) {
      const auto found = stepsOn_.find(grid_.indexOf(cell));
      if (found == stepsOn_.end() || from >= to) return;
      for (const int index : found->second) {
        Step& step = steps_[index];
        if (step.box >= 0 && from <= boxes_[step.box].to + timeTolerance) {
          boxes_[step.box].to = to;
        } else if (room_ > 0) {
          --room_;
          step.box = static_cast<int>(boxes_.size());
          boxes_.push_back({from, to, index});
        }
      }
    });
  }

  // Ends the band of one mover, whose occupancies came in order of time.
  void close(const char* key, const Value& name, Value& bands) {
    if (boxes_.empty()) return;
    Value boxes = Value::list();
    for (const Box& box : std::exchange(boxes_, {})) {
      Step& step = steps_[box.step];
      step.box = -1;
      boxes.push(Value::list({box.from, box.to, step.near, step.far}));
    }
    bands.push(Value::record({{key, name}, {"boxes", boxes}}));
  }

 private:
  struct Step {
    double near;
    double far;
    int box = -1;
  };
  struct Box {
    double from;
    double to;
    int step;
  };

  const Grid& grid_;
  double from_;
  double to_;
  std::vector<Step> steps_;
  std::unordered_map<int, std::vector<int>> stepsOn_;
  std::vector<Box> boxes_;
  int room_ = mostBoxes;
};

void addMover(const Stage& stage, const Agent& mover, double from, double to, Bands& bands) {
  const std::vector<Waypoint> walk = wholeWalk(stage, mover, from, to);
  const int size = sizeOf(mover);
  for (std::size_t i = 1; i < walk.size(); ++i) {
    bands.add({boxOf(walk[i - 1].at, walk[i].at, size), walk[i - 1].time, walk[i].time});
  }
  if (!walk.empty() && !mover.removed && mover.plan.ending() == Ending::park) {
    bands.add({boxOf(walk.back().at, walk.back().at, size), walk.back().time, infinity});
  }
}

void addDoor(const TimedDoor& door, double from, double to, Bands& bands) {
  const double first = std::floor((from + door.offset) / door.period());
  for (int lap = 0; lap < mostBoxes; ++lap) {
    const double closes = (first + lap) * door.period() - door.offset;
    if (closes >= to) return;
    bands.add({{door.at, door.at}, closes, closes + door.closedFor});
  }
}

// The part of a long walk that is around the present.
void keepNearest(std::vector<Waypoint>& walk, double now) {
  if (walk.size() <= mostWaypoints) return;
  const auto past = std::ranges::count_if(walk, [now](const Waypoint& point) { return point.time < now; });
  constexpr std::ptrdiff_t page = mostWaypoints / 2;
  const std::ptrdiff_t excess = std::ssize(walk) - 2 * page;
  walk.erase(walk.begin(), walk.begin() + std::min(past / page * page, excess));
  walk.resize(mostWaypoints);
}

}  // namespace

void drawFigures(const Stage& stage, const Agent& self, Vec at, Overlay& overlay) {
  const std::vector<Waypoint> walk = wholeWalk(stage, self, 0, infinity);
  double walking = 0;
  double waiting = 0;
  for (std::size_t i = 1; i < walk.size(); ++i) {
    const double seconds = std::max(0.0, std::min(walk[i].time, self.outcomeTime) - walk[i - 1].time);
    (walk[i].at == walk[i - 1].at ? waiting : walking) += seconds * self.speed;
  }
  overlay.label(Role::path, at,
                say("{}: speed {}, path {} + waiting {}", self.id, self.speed, decimal(walking, 1),
                    decimal(waiting, 1)));
}

void drawMoverSpeeds(const Stage& stage, Overlay& overlay) {
  for (std::size_t i = 0; i < std::min(stage.agents().size(), mostMovers); ++i) {
    const Agent& mover = stage.agents()[i];
    if (!mover.announced || !stage.isPresent(mover)) continue;
    overlay.label(Role::path, stage.positionOf(mover), say("speed {}", mover.speed));
  }
}

Value timeDiagram(const Stage& stage, const Agent& self) {
  if (self.plan.ending() == Ending::loop) return {};
  std::vector<Waypoint> walk = wholeWalk(stage, self, 0, infinity);
  while (!self.running() && walk.size() > 1 && walk.back().at == walk[walk.size() - 2].at) walk.pop_back();
  keepNearest(walk, stage.now());
  if (walk.empty()) return {};
  const double from = walk.front().time;
  const double to = walk.back().time + std::max(0.5, (walk.back().time - from) / 20);

  Bands bands(stage.grid(), from, to);
  Value line = Value::list({Value::list({from, 0})});
  double travelled = 0;
  for (std::size_t i = 1; i < walk.size(); ++i) {
    const double step = walk[i].time > walk[i - 1].time ? distance(walk[i - 1].at, walk[i].at) : 0;
    if (step > 0) bands.addStep(boxOf(walk[i - 1].at, walk[i].at, sizeOf(self)), travelled, travelled + step);
    travelled += step;
    line.push(Value::list({walk[i].time, travelled}));
  }

  const TrafficState& traffic = trafficOf(stage);
  Value listed = Value::list();
  for (const TimedDoor& door : timedDoorsOf(stage)) {
    addDoor(door, from, to, bands);
    bands.close("door", door.at, listed);
  }
  for (std::size_t i = 0; i < std::min(stage.agents().size(), mostMovers); ++i) {
    const Agent& mover = stage.agents()[i];
    if (mover.index == self.index || isFreeBody(mover) ||
        traffic.arePursuerAndTarget(mover.index, self.index))
      continue;
    addMover(stage, mover, from, to, bands);
    bands.close("agent", mover.id, listed);
  }
  return Value::record({{"from", from}, {"to", to}, {"line", line}, {"bands", listed}});
}

}  // namespace headoff
