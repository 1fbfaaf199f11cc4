#include "tasks/traffic/doors.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tasks/traffic/holds.hpp"

namespace headoff {
namespace {

// How far into its timetable's cycle the door is.
double phaseOf(const Door& door, double time) {
  const double elapsed = time + door.offset + timeTolerance;
  return elapsed - std::floor(elapsed / door.period()) * door.period();
}

bool isAnyoneIn(const Stage& stage, Cell cell, bool onlyScripted = false) {
  return std::any_of(stage.agents().begin(), stage.agents().end(), [&](const Agent& agent) {
    if ((onlyScripted && !agent.announced) || !stage.isPresent(agent)) return false;
    return boxOf(stage.positionOf(agent), agent.plan.nextStop(stage.now()).at, sizeOf(agent)).contains(cell);
  });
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

class Doors : public Cloneable<Doors, System> {
 public:
  struct Leaf {
    Door door;
    bool opened = false;  // by hand
    bool shut = false;    // covers its cell
  };

  void configure(Stage& stage, const Value& value) override {
    std::vector<Leaf> before = std::exchange(leaves_, {});
    for (const Door& door : readDoors(value)) {
      const auto kept =
          std::find_if(before.begin(), before.end(), [&](const Leaf& old) { return old.door == door; });
      leaves_.push_back(kept == before.end() ? Leaf{door, door.startsOpen} : *kept);
      if (kept != before.end()) kept->shut = false;
    }
    for (const Leaf& gone : before) {
      if (gone.shut) stage.uncover(gone.door.at);
    }
    tick(stage);
  }

  void tick(Stage& stage) override {
    for (Leaf& leaf : leaves_) {
      const Door& door = leaf.door;
      const bool due = door.isTimed() ? phaseOf(door, stage.now()) < door.closedFor : !leaf.opened;
      if (due == leaf.shut || (due && isAnyoneIn(stage, door.at))) continue;
      const int revision = stage.revision();
      leaf.shut = due;
      due ? stage.cover(door.at) : stage.uncover(door.at);
      if (door.isTimed()) foreseenChanges_ += stage.revision() - revision;
    }
  }

  void signal(Stage& stage, const Value& value) override {
    for (Leaf& leaf : leaves_) {
      if (leaf.door.at != value["at"].cell() || leaf.door.isTimed()) continue;
      leaf.opened = value.has("open") ? value["open"].flag() : !leaf.opened;
      stage.record({stage.now(), -1, "door",
                    say("The door at {} {}.", leaf.door.at, leaf.opened ? "opens" : "closes"),
                    Value::record({{"at", leaf.door.at}, {"open", leaf.opened}})});
    }
    tick(stage);
  }

  void draw(const Stage& stage, Overlay& overlay) const override {
    std::vector<Cell> closed;
    std::vector<Cell> open;
    for (const Leaf& leaf : leaves_) (leaf.shut ? closed : open).push_back(leaf.door.at);
    overlay.add(Form::cells, Role::bad, "Closed door", closed);
    overlay.add(Form::cells, Role::good, "Open door", open);
    for (const Leaf& leaf : leaves_) {
      const Door& door = leaf.door;
      // Scripted movers keep their timetable whatever the doors do, so they are shown letting themselves
      // through.
      drawLeaf(stage.terrain(), door.at, leaf.shut && !isAnyoneIn(stage, door.at, true), overlay);
      if (!door.isTimed()) continue;
      const double phase = phaseOf(door, stage.now());
      const double left = (phase < door.closedFor ? door.closedFor : door.period()) - phase;
      overlay.label(leaf.shut ? Role::bad : Role::good, door.at.centre() - Vec{0, 0.6},
                    say("{} in {} s", leaf.shut ? "opens" : "closes", std::ceil(left)));
    }
  }

  Value answer(const Stage& /*stage*/, std::string_view /*topic*/) const override {
    Value doors = Value::list();
    for (const Leaf& leaf : leaves_) doors.push(Value::record({{"at", leaf.door.at}, {"open", !leaf.shut}}));
    return doors;
  }

  const std::vector<Leaf>& leaves() const { return leaves_; }
  int foreseenChanges() const { return foreseenChanges_; }

 private:
  std::vector<Leaf> leaves_;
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

struct OpenedGrid {
  Grid grid{1, 1, "."};
  PathFinder finder{grid};
  std::uint64_t stamp = 0;
  int revision = -1;
};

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

std::vector<Door> readDoors(const Value& validated) {
  std::vector<Door> doors;
  for (const Value& door : validated.items()) {
    const Value& timetable = door["timetable"];
    doors.push_back({door["at"].cell(), door["open"].flag(), timetable["closed"].number(),
                     timetable["open"].number(), timetable["offset"].number()});
  }
  return doors;
}

const Grid& gridWithTimedDoorsOpen(const Stage& stage) {
  std::vector<Cell> shut;
  for (const Doors::Leaf& leaf : stage.systemAtOnce<Doors>()->leaves()) {
    const Cell at = leaf.door.at;
    if (leaf.shut && leaf.door.isTimed() && stage.coverCount(at) == 1) {
      shut.push_back(at);
    }
  }
  if (shut.empty()) return stage.grid();
  auto& opened = stage.scratch<OpenedGrid>();
  if (opened.stamp != stage.grid().stamp() || opened.revision != stage.revision()) {
    opened.grid = stage.grid();
    opened.stamp = stage.grid().stamp();
    opened.revision = stage.revision();
    for (const Cell at : shut) opened.grid.set(at, stage.terrain().symbol(at));
  }
  return opened.grid;
}

PathFinder& finderWithTimedDoorsOpen(const Stage& stage) {
  const bool allOpen = &gridWithTimedDoorsOpen(stage) == &stage.grid();
  return allOpen ? stage.referenceFinder() : stage.scratch<OpenedGrid>().finder;
}

int unforeseenRevision(const Stage& stage) {
  return stage.revision() - stage.systemAtOnce<Doors>()->foreseenChanges();
}

}  // namespace headoff
