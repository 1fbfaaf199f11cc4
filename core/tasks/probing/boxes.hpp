#pragma once

#include <map>
#include <set>
#include <vector>

#include "sim/obstacles.hpp"
#include "sim/occupants.hpp"
#include "sim/only_scenery.hpp"
#include "tasks/probing/box.hpp"
#include "tasks/probing/poses.hpp"

namespace headoff {

// The scene's boxes as they run. Probes meet their true shapes, and planners see the cells that they touch.
class Boxes : public Cloneable<Boxes, System>, public ObstacleSource {
 public:
  void configure(Stage& stage, const Value& value) override;
  void tick(Stage& stage) override;
  bool busy(const Stage& stage) const override {
    return poses_.busy(stage) || (hasOnlyScenery(stage) && anyMoves());
  }
  void draw(const Stage& stage, Overlay& overlay) const override;
  // "areas" gives [left, top, right, bottom] for each box.
  Value answer(const Stage& stage, std::string_view topic) const override;
  void addTo(Hasher& hasher) const override;

  const ObstacleSource* obstacles() const override { return this; }
  std::optional<Obstacle> obstacleAt(const Stage& stage, Cell cell) const override;
  void addCellsCleared(const Stage& stage, Clearing clearing, std::vector<Cell>& cells) const override;
  void addStillBoxes(std::vector<StillBox>& boxes) const override;
  bool hasAny(Clearing clearing) const override {
    return clearing == Clearing::movingObstacles && anyMoves();
  }
  int changesCleared(Clearing clearing) const override {
    return clearing == Clearing::movingObstacles ? changesByMoving_ : 0;
  }
  const char* nameOfThoseInPlace() const override;

  void addSolids(std::vector<Solid>& solids, const Footprint& area) const;
  bool anyMoves() const;

 private:
  struct Placed {
    Box box;
    Footprint area;
    bool moves = false;
    double travelled = 0;
    double way = 1;  // -1 once it has turned back
  };

  const Placed* predecessorOf(const Box& box, std::size_t index) const;
  static bool slide(Occupants& occupants, Placed& placed);
  void showToPlanners(Stage& stage);

  std::vector<Placed> placed_;
  std::map<int, char> shown_;  // by cell
  std::set<int> underStandingBoxes_;
  int changesByMoving_ = 0;
  PoseKeeper poses_;
};

}  // namespace headoff
