#include "tasks/probing/boxes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

char plannerTileAt(const Box& box, const Footprint& area, Cell cell) {
  const char tile = box.plannerTile();
  if (tile != ':') return tile;
  const Vec offCentre = cell.centre() - area.centre();
  return std::min(std::abs(offCentre.x), std::abs(offCentre.y)) < box.gap / 2 ? ':' : '#';
}

std::vector<Vec> cornersOf(const Footprint& area) {
  return {area.least, {area.most.x, area.least.y}, area.most, {area.least.x, area.most.y}};
}

std::string captionOf(const Box& box) {
  if (box.isPit) return "pit";
  return box.bottom > 0 ? say("↓ {}", box.bottom) : say("↑ {}", box.top);
}

// The case for probing: in a world that keeps moving, most plans are never walked to their end.
void drawPlansThrownAway(const Stage& stage, Overlay& overlay) {
  constexpr std::size_t mostLabelled = 8;
  if (stage.agents().size() > mostLabelled) return;
  std::vector<int> plans(stage.agents().size());
  for (std::size_t i = 0; i < stage.events().size(); ++i) {
    const Event& event = stage.events()[i];
    if (event.agent >= 0 && event.type == "plan") ++plans[event.agent];
  }
  for (const Agent& agent : stage.agents()) {
    const int thrownAway = plans[agent.index] - 1;
    if (!stage.isPresent(agent) || thrownAway < 1) continue;
    overlay.setOwner(agent.index);
    overlay.label(Role::rejected, stage.positionOf(agent),
                  say("{} {} thrown away", thrownAway, thrownAway == 1 ? "plan" : "plans"));
  }
  overlay.setOwner(-1);
}

}  // namespace

// A box that is dragged, resized or left alone by an edit carries on from where it was in its lap.
const Boxes::Placed* Boxes::predecessorOf(const Box& box, std::size_t index) const {
  for (const Placed& placed : placed_) {
    if (placed.box == box) return &placed;
  }
  const bool sameLap =
      index < placed_.size() && std::abs(placed_[index].box.lapLength() - box.lapLength()) < 1e-6;
  return sameLap ? &placed_[index] : nullptr;
}

void Boxes::configure(Stage& stage, const Value& value) {
  std::vector<Placed> next;
  for (const Value& entry : value.items()) {
    Placed placed{.box = readBox(entry)};
    if (const Placed* before = predecessorOf(placed.box, next.size())) {
      placed.travelled = before->travelled;
      placed.way = before->way;
    }
    placed.area = placed.box.areaAfter(placed.travelled);
    placed.moves = placed.box.moves();
    next.push_back(std::move(placed));
  }
  placed_ = std::move(next);
  showToPlanners(stage);
}

// A box never pushes or crushes: it turns back when it meets anyone. True when it touches other cells now.
bool Boxes::slide(Occupants& occupants, Placed& placed) {
  const double travelled = placed.travelled + placed.way * placed.box.speed * tickSeconds;
  const Footprint area = placed.box.areaAfter(travelled);
  if (occupants.anyIn(KeptGround{area.least, area.most})) {
    placed.way = -placed.way;
    return false;
  }
  const Footprint before = std::exchange(placed.area, area);
  placed.travelled = travelled;
  const bool hasOtherCells = area.firstCell() != before.firstCell() || area.lastCell() != before.lastCell();
  return hasOtherCells || placed.box.gap > 0;
}

void Boxes::tick(Stage& stage) {
  Occupants occupants(stage);
  bool cellsChanged = false;
  for (Placed& placed : placed_) {
    if (placed.moves && slide(occupants, placed)) cellsChanged = true;
  }
  const int revision = stage.revision();
  if (cellsChanged) showToPlanners(stage);
  changesByMoving_ += stage.revision() - revision;
  poses_.update(stage);
}

void Boxes::showToPlanners(Stage& stage) {
  const Grid& terrain = stage.terrain();
  std::map<int, char> wanted;
  underStandingBoxes_.clear();
  for (const Placed& placed : placed_) {
    if (placed.box.plannerTile() == 0) continue;
    const Cell first = placed.area.firstCell();
    const Cell last = placed.area.lastCell();
    for (int y = first.y; y <= std::min(last.y, terrain.height() - 1); ++y) {
      for (int x = first.x; x <= std::min(last.x, terrain.width() - 1); ++x) {
        const char tile = plannerTileAt(placed.box, placed.area, {x, y});
        char& symbol = wanted[terrain.indexOf({x, y})];
        const bool holdsUnlikeBox = symbol != 0 && symbol != tile;
        symbol = holdsUnlikeBox ? '#' : tile;
        if (!placed.moves) underStandingBoxes_.insert(terrain.indexOf({x, y}));
      }
    }
  }
  for (const auto& [index, symbol] : shown_) {
    if (!wanted.contains(index)) stage.overrideTile(terrain.cellAt(index), 0);
  }
  for (const auto& [index, symbol] : wanted) {
    if (shown_[index] != symbol) stage.overrideTile(terrain.cellAt(index), symbol);
  }
  shown_ = std::move(wanted);
}

std::optional<Obstacle> Boxes::obstacleAt(const Stage& stage, Cell cell) const {
  const int index = stage.terrain().indexOf(cell);
  if (!shown_.contains(index)) return std::nullopt;
  return Obstacle{.kind = Obstacle::Kind::box, .moves = !underStandingBoxes_.contains(index)};
}

void Boxes::addCellsCleared(const Stage& stage, Clearing clearing, std::vector<Cell>& cells) const {
  if (clearing != Clearing::movingObstacles) return;
  for (const auto& [index, symbol] : shown_) {
    if (!underStandingBoxes_.contains(index)) cells.push_back(stage.terrain().cellAt(index));
  }
}

void Boxes::addStillBoxes(std::vector<StillBox>& boxes) const {
  for (const Placed& placed : placed_) {
    const char tile = placed.box.plannerTile();
    if (!placed.moves && tile != 0) boxes.push_back({cornersOf(placed.area), tile});
  }
}

const char* Boxes::nameOfThoseInPlace() const {
  return shown_.empty() ? nullptr : Obstacle{Obstacle::Kind::box}.name();
}

void Boxes::addSolids(std::vector<Solid>& solids, const Footprint& area) const {
  for (const Placed& placed : placed_) {
    if (!placed.area.overlaps(area.grown(2 * touching))) continue;
    const Box& box = placed.box;
    if (box.isPit) {
      solids.push_back({{placed.area, -ceiling, 0}, Solid::Kind::hole, placed.moves});
    } else {
      // One that stands on the ground reaches down to it, however low the ground is.
      const Block block{placed.area, box.bottom > 0 ? box.bottom : -infinity, box.top};
      addSlitted(solids, {block, Solid::Kind::obstacle, placed.moves, -1, Solid::Origin::box}, box.gap);
    }
  }
}

bool Boxes::anyMoves() const {
  return std::any_of(placed_.begin(), placed_.end(), [](const Placed& placed) { return placed.moves; });
}

void Boxes::draw(const Stage& stage, Overlay& overlay) const {
  for (const Placed& placed : placed_) {
    const Box& box = placed.box;
    if (placed.moves) {
      std::vector<Vec> lap;
      for (const Vec stop : box.stops) lap.push_back(stop + (box.size - Vec{1, 1}) / 2);
      lap.push_back(lap.front());
      overlay.add(Form::line, Role::predicted, "Box's track", lap);
    }
    if (box.plannerTile() == '#' || box.plannerTile() == ':') {
      std::vector<Solid> parts;
      addSlitted(parts, {{placed.area}}, box.gap);
      for (const Solid& part : parts) overlay.add(Form::polygon, Role::obstacle, "Box", cornersOf(part.area));
    } else {
      overlay.add(Form::polygon, Role::region, "Passable box", cornersOf(placed.area));
      overlay.label(Role::region, placed.area.centre(), captionOf(box));
    }
  }
  if (anyMoves()) drawPlansThrownAway(stage, overlay);
}

Value Boxes::answer(const Stage& /*stage*/, std::string_view topic) const {
  if (topic != "areas") return {};
  Value areas = Value::list();
  for (const Placed& placed : placed_) {
    const Footprint& area = placed.area;
    areas.push(Value::list({area.least.x, area.least.y, area.most.x, area.most.y}));
  }
  return areas;
}

void Boxes::addTo(Hasher& hasher) const {
  for (const Placed& placed : placed_) hasher.addNumber(placed.area.least.x).addNumber(placed.area.least.y);
}

}  // namespace headoff
