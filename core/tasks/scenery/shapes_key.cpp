#include "tasks/scenery/shapes_key.hpp"

#include <algorithm>

#include "sim/obstacles.hpp"
#include "sim/occupants.hpp"
#include "sim/only_scenery.hpp"
#include "tasks/scenery/shape.hpp"

namespace headoff {
namespace {

constexpr int cellsPerSearchNode = 4;

bool comesFirstInRows(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

std::vector<Cell> cellsNotAmong(const std::vector<Cell>& cells, const std::vector<Cell>& others) {
  std::vector<Cell> rest;
  std::set_difference(cells.begin(), cells.end(), others.begin(), others.end(), std::back_inserter(rest),
                      comesFirstInRows);
  return rest;
}

struct PlacedShape {
  MovingShape model;
  int ticksMoved = 0;
  std::vector<Cell> cells;
  std::optional<std::vector<Cell>> nextCells;  // of one that moves, a tick further on
  Numbers drawnCells;

  double clock() const { return timeOfTick(ticksMoved); }
};

void drawShape(const PlacedShape& shape, Overlay& overlay) {
  const MovingShape& model = shape.model;
  const Vec centre = model.centreAt(shape.clock());
  overlay.add(Form::cells, Role::region, "Blocked cells", shape.drawnCells);
  if (model.circuit().size() > 2) overlay.add(Form::line, Role::predicted, "Shape's way", model.circuit());
  overlay.add(Form::polygon, Role::obstacle, "Shape", model.cornersAt(shape.clock()));
  if (model.definition().radius > 0) {
    overlay.add(Form::discs, Role::obstacle, "Shape",
                std::vector{static_cast<float>(centre.x), static_cast<float>(centre.y),
                            static_cast<float>(model.definition().radius)});
  }
}

class Shapes : public Cloneable<Shapes, System>, public ObstacleSource {
 public:
  void configure(Stage& stage, const Value& value) override {
    std::vector<PlacedShape> before = std::exchange(shapes_, {});
    // No edit may send a shape back to its start, least of all one that is being dragged.
    std::vector<int> clocks(value.items().size());
    if (before.size() == clocks.size()) {
      std::transform(before.begin(), before.end(), clocks.begin(), std::mem_fn(&PlacedShape::ticksMoved));
    }
    for (const Value& entry : value.items()) {
      ShapeDefinition definition = readShape(entry);
      const auto isSame = [&](const PlacedShape& shape) { return shape.model.definition() == definition; };
      const auto same = std::find_if(before.begin(), before.end(), isSame);
      if (same != before.end()) {
        shapes_.push_back(std::move(*same));
        before.erase(same);
        continue;
      }
      PlacedShape shape{.model = MovingShape(std::move(definition)), .ticksMoved = clocks[shapes_.size()]};
      replaceCells(stage, shape, shape.model.cellsAt(shape.clock()));
      shapes_.push_back(std::move(shape));
    }
    for (PlacedShape& gone : before) replaceCells(stage, gone, {});
  }

  Request<> catchUp(Stage& /*stage*/) override {
    for (PlacedShape& shape : shapes_) {
      if (!shape.model.moves() || shape.nextCells) continue;
      std::vector<Cell> cells = shape.model.cellsAt(timeOfTick(shape.ticksMoved + 1));
      const Budget cost = 1 + std::ssize(cells) / cellsPerSearchNode;
      shape.nextCells = std::move(cells);
      co_await Spend{cost};
    }
    co_return {};
  }

  void tick(Stage& stage) override {
    Occupants occupants(stage);
    const int revision = stage.revision();
    for (PlacedShape& shape : shapes_) moveShape(stage, occupants, shape);
    changesByMoving_ += stage.revision() - revision;
  }

  bool anyMoves() const {
    return std::any_of(shapes_.begin(), shapes_.end(),
                       [](const PlacedShape& shape) { return shape.model.moves(); });
  }

  bool busy(const Stage& stage) const override { return hasOnlyScenery(stage) && anyMoves(); }

  const ObstacleSource* obstacles() const override { return this; }

  std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell) const override {
    const int index = stage.grid().indexOf(cell);
    const bool stands = standingOver_.contains(index);
    if (!stands && !movingOver_.contains(index)) return std::nullopt;
    return Obstacle{.kind = Obstacle::Kind::shape, .moves = !stands};
  }

  void addCellsCleared(const Stage& /*stage*/, Clearing clearing, std::vector<Cell>& cells) const override {
    if (clearing != Clearing::movingObstacles) return;
    for (const PlacedShape& shape : shapes_) {
      if (shape.model.moves()) cells.insert(cells.end(), shape.cells.begin(), shape.cells.end());
    }
  }

  void addCellsAwaited(const Stage& /*stage*/, std::vector<Cell>& cells) const override {
    for (const PlacedShape& shape : shapes_) {
      if (!shape.nextCells) continue;
      for (const Cell cell : cellsNotAmong(*shape.nextCells, shape.cells)) cells.push_back(cell);
    }
  }

  bool hasAny(Clearing clearing) const override {
    return clearing == Clearing::movingObstacles && anyMoves();
  }

  int changesCleared(Clearing clearing) const override {
    return clearing == Clearing::movingObstacles ? changesByMoving_ : 0;
  }

  const char* nameOfThoseInPlace() const override {
    return shapes_.empty() ? nullptr : Obstacle{Obstacle::Kind::shape}.name();
  }

  void draw(const Stage& /*stage*/, Overlay& overlay) const override {
    for (const PlacedShape& shape : shapes_) drawShape(shape, overlay);
  }

  // "poses": where each shape is now, for the editor's handles.
  Value answer(const Stage& /*stage*/, std::string_view topic) const override {
    if (topic != "poses") return {};
    Value poses = Value::list();
    for (const PlacedShape& shape : shapes_) {
      Value corners = Value::list();
      for (const Vec corner : shape.model.cornersAt(shape.clock())) corners.push(corner);
      poses.push(Value::record({{"centre", shape.model.centreAt(shape.clock())},
                                {"angle", shape.model.angleAt(shape.clock())},
                                {"corners", corners}}));
    }
    return poses;
  }

  void addTo(Hasher& hasher) const override {
    for (const PlacedShape& shape : shapes_)
      hasher.addInteger(shape.ticksMoved).addInteger(shape.cells.size());
  }

 private:
  // Covering before uncovering leaves alone the cells that stay covered.
  void replaceCells(Stage& stage, PlacedShape& shape, std::vector<Cell> cells) {
    if (cells == shape.cells) return;
    const auto onMap = [&](std::vector<Cell> some) {
      std::erase_if(some, [&](Cell cell) { return !stage.grid().contains(cell); });
      return some;
    };
    std::map<int, int>& counts = shape.model.moves() ? movingOver_ : standingOver_;
    for (const Cell cell : onMap(cellsNotAmong(cells, shape.cells))) {
      ++counts[stage.grid().indexOf(cell)];
      stage.cover(cell);
    }
    for (const Cell cell : onMap(cellsNotAmong(shape.cells, cells))) {
      const auto count = counts.find(stage.grid().indexOf(cell));
      if (--count->second == 0) counts.erase(count);
      stage.uncover(cell);
    }
    shape.cells = std::move(cells);
    shape.drawnCells = onMap(shape.cells);
  }

  // A shape waits for anybody in its way, since one that it ran over would be inside a wall.
  void moveShape(Stage& stage, Occupants& occupants, PlacedShape& shape) {
    if (!shape.nextCells) return;
    if (occupants.anyIn(cellsNotAmong(*shape.nextCells, shape.cells))) return;
    std::vector<Cell> cells = std::move(*shape.nextCells);
    shape.nextCells.reset();
    ++shape.ticksMoved;
    replaceCells(stage, shape, std::move(cells));
  }

  std::vector<PlacedShape> shapes_;
  // How many shapes cover each cell, by its index.
  std::map<int, int> standingOver_;
  std::map<int, int> movingOver_;
  int changesByMoving_ = 0;
};

}  // namespace

SceneKey shapesKey() {
  return {shapesParam(), [] { return std::make_unique<Shapes>(); }, std::nullopt};
}

}  // namespace headoff
