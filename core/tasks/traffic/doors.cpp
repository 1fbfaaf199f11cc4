#include "tasks/traffic/doors.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/occupants.hpp"
#include "sim/only_scenery.hpp"

namespace headoff {
namespace {

struct Door {
  Cell at;
  bool startsOpen = false;
  std::optional<TimedDoor> timetable;

  bool operator==(const Door&) const = default;
};

std::vector<Door> readDoors(const Value& validated) {
  std::vector<Door> doors;
  for (const Value& written : validated.items()) {
    Door door{written["at"].cell(), written["open"].flag()};
    if (written.has("timetable")) {
      const Value& timetable = written["timetable"];
      door.timetable = {door.at, timetable["closed"].number(), timetable["open"].number(),
                        timetable["offset"].number()};
    }
    doors.push_back(door);
  }
  return doors;
}

bool isScriptedMoverIn(const Stage& stage, Cell cell) {
  return std::any_of(stage.agents().begin(), stage.agents().end(), [&](const Agent& agent) {
    return agent.announced && stage.isPresent(agent) &&
           KeptGround::of(stage, agent).overlaps(KeptGround::of(cell));
  });
}

void tellOfWall(Stage& stage, Cell at) {
  const std::string why =
      say("The door at {} is on a wall, so nobody can pass it. Make that cell floor.", at);
  stage.record({stage.now(), -1, "door", why, Value::record({{"at", at}, {"open", false}})});
}

// A leaf across the passage, of which only the two posts show while it is open.
void drawLeaf(const Grid& terrain, Cell at, bool shut, Overlay& overlay) {
  const bool spansRow = terrain.tile(at + Cell{1, 0}).wall || terrain.tile(at - Cell{1, 0}).wall;
  const Vec along = spansRow ? Vec{1, 0} : Vec{0, 1};
  const Vec thickness = Vec{along.y, along.x} * 0.2;
  const auto slab = [&](double from, double to) {
    const Vec a = at.centre() + along * from;
    const Vec b = at.centre() + along * to;
    overlay.add(Form::polygon, Role::obstacle, "",
                {a - thickness, b - thickness, b + thickness, a + thickness});
  };
  slab(-0.5, shut ? 0 : -0.38);
  slab(shut ? 0 : 0.38, 0.5);
}

class Doors : public Cloneable<Doors, System>, public ObstacleSource {
 public:
  void configure(Stage& stage, const Value& value) override {
    std::vector<DoorState> before = std::exchange(states_, {});
    timed_.clear();
    for (const Door& door : readDoors(value)) {
      const auto kept = std::ranges::find(before, door, &DoorState::door);
      if (kept == before.end()) {
        states_.push_back({door, door.startsOpen});
        if (stage.terrain().tile(door.at).wall) tellOfWall(stage, door.at);
      } else {
        states_.push_back(*kept);
        kept->shut = false;
      }
      if (door.timetable) timed_.push_back(*door.timetable);
    }
    for (const DoorState& gone : before) {
      if (gone.shut) stage.uncover(gone.door.at);
    }
    tick(stage);
  }

  void tick(Stage& stage) override {
    Occupants occupants(stage);
    for (DoorState& state : states_) {
      const Door& door = state.door;
      const bool shouldBeShut = state.shouldBeShutAt(stage.now());
      if (shouldBeShut == state.shut || (shouldBeShut && occupants.anyIn(KeptGround::of(door.at)))) continue;
      const int revision = stage.revision();
      state.shut = shouldBeShut;
      if (state.shut) {
        stage.cover(door.at);
      } else {
        stage.uncover(door.at);
      }
      if (door.timetable) foreseenChanges_ += stage.revision() - revision;
    }
  }

  void signal(Stage& stage, const Value& value) override {
    const Cell at = value["at"].cell();
    for (DoorState& state : states_) {
      if (state.door.at != at || state.door.timetable) continue;
      state.clickedOpen = value.has("open") ? value["open"].flag() : !state.clickedOpen;
      const std::string why = say("The door at {} {}.", at, state.clickedOpen ? "opens" : "closes");
      stage.record({stage.now(), -1, "door", why, Value::record({{"at", at}, {"open", state.clickedOpen}})});
    }
    tick(stage);
  }

  bool busy(const Stage& stage) const override { return hasOnlyScenery(stage) && !timed_.empty(); }

  void draw(const Stage& stage, Overlay& overlay) const override {
    std::vector<Cell> closed;
    std::vector<Cell> open;
    for (const DoorState& state : states_) (state.shut ? closed : open).push_back(state.door.at);
    overlay.add(Form::cells, Role::bad, "Closed door", closed);
    overlay.add(Form::cells, Role::good, "Open door", open);
    for (const DoorState& state : states_) {
      const Door& door = state.door;
      // Scripted movers keep their timetable whatever the doors do, so they are shown letting themselves
      // through.
      drawLeaf(stage.terrain(), door.at, state.shut && !isScriptedMoverIn(stage, door.at), overlay);
      if (stage.terrain().tile(door.at).wall) {
        overlay.label(Role::bad, door.at.centre() - Vec{0, 0.6}, "walled up");
        continue;
      }
      if (!door.timetable) continue;
      const double seconds = std::ceil(door.timetable->secondsToChange(stage.now()));
      overlay.label(state.shut ? Role::bad : Role::good, door.at.centre() - Vec{0, 0.6},
                    say("{} in {} s", state.shut ? "opens" : "closes", seconds));
    }
  }

  Value answer(const Stage& /*stage*/, std::string_view /*topic*/) const override {
    Value doors = Value::list();
    for (const DoorState& state : states_)
      doors.push(Value::record({{"at", state.door.at}, {"open", !state.shut}}));
    return doors;
  }

  const ObstacleSource* obstacles() const override { return this; }

  std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell) const override {
    const auto state = std::ranges::find(states_, cell, [](const DoorState& each) { return each.door.at; });
    if (state == states_.end()) return std::nullopt;
    const std::optional<TimedDoor>& timetable = state->door.timetable;
    if (!timetable) return Obstacle{.kind = Obstacle::Kind::door, .isInPlace = state->shut};
    const bool isOverdue = timetable->isClosedAt(stage.now()) != state->shut;
    const double due = isOverdue ? stage.now() : stage.now() + timetable->secondsToChange(stage.now());
    const double tick = std::ceil(due * ticksPerSecond - 1e-6) / ticksPerSecond;
    return Obstacle{.kind = Obstacle::Kind::timedDoor,
                    .isInPlace = state->shut,
                    .changesAt = std::max(tick, stage.nextTickTime())};
  }

  void addCellsCleared(const Stage& /*stage*/, Clearing /*clearing*/,
                       std::vector<Cell>& cells) const override {
    for (const DoorState& state : states_) {
      if (state.shut && state.door.timetable) cells.push_back(state.door.at);
    }
  }

  void addCellsAwaited(const Stage& stage, std::vector<Cell>& cells) const override {
    for (const DoorState& state : states_) {
      if (!state.shut && state.shouldBeShutAt(stage.now())) cells.push_back(state.door.at);
    }
  }

  bool hasAny(Clearing /*clearing*/) const override { return !timed_.empty(); }

  const char* nameOfThoseInPlace() const override {
    const auto isClickedShut = [](const DoorState& state) { return state.shut && !state.door.timetable; };
    return std::ranges::any_of(states_, isClickedShut) ? Obstacle{Obstacle::Kind::door}.name() : nullptr;
  }

  int changesCleared(Clearing /*clearing*/) const override { return foreseenChanges_; }
  const std::vector<TimedDoor>& timed() const { return timed_; }

 private:
  struct DoorState {
    Door door;
    bool clickedOpen = false;
    bool shut = false;  // covers its cell

    bool shouldBeShutAt(double time) const {
      return door.timetable ? door.timetable->isClosedAt(time) : !clickedOpen;
    }
  };

  std::vector<DoorState> states_;
  std::vector<TimedDoor> timed_;
  int foreseenChanges_ = 0;
};

Value refuseSharedCells(const Value& value, const std::string& field, const Context& /*context*/) {
  const std::vector<Door> doors = readDoors(value);
  for (std::size_t i = 0; i < doors.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (doors[i].at != doors[j].at) continue;
      refuse(say("{}[{}].at", field, i),
             say("must be a cell of its own, but {} has a door already", doors[i].at));
    }
  }
  return value;
}

}  // namespace

SceneKey doorsKey() {
  const Param timetable = Param::record(
      "timetable", "Closed, then open, and so on for ever. Without one, the door opens on a click.",
      {
          Param::number("closed", "How long it stays closed.", 2, 0.1, 3600, "s"),
          Param::number("open", "How long it stays open.", 2, 0.1, 3600, "s"),
          Param::number("offset", "How much of the timetable has gone by at the start.", 0, 0, 7200, "s"),
      });
  const Param door =
      Param::record("door", "A door in one cell.",
                    {Param::cell("at", "Its cell.").required(),
                     Param::flag("open", "A door without a timetable starts open.", false), timetable});
  const Param click = Param::record(
      "value", "Opens or closes a door that has no timetable.",
      {Param::cell("at", "The door's cell.").required(),
       Param::flag("open", "Its new state; without this, the other one.", false).otherwise({})});
  return {Param::list("doors", "Doors that open on a timetable or on a click.", door, 1000)
              .checkedBy(refuseSharedCells),
          [] { return std::make_unique<Doors>(); }, Param(click).required()};
}

const std::vector<TimedDoor>& timedDoorsOf(const Stage& stage) { return stage.system<Doors>().timed(); }

}  // namespace headoff
