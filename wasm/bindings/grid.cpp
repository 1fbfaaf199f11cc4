#include "grid.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "boundary.hpp"
#include "mesh.hpp"
#include "mesh/regions.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/mesh_words.hpp"
#include "scene/search_settings.hpp"
#include "scene/tile_format.hpp"
#include "search/path_finder.hpp"
#include "space/sight.hpp"

namespace headoff::wasm {
namespace {

Params findPathParams() {
  Params params;
  for (const Param& param : searchParams()) {
    if (param.name != "prepared") params.push_back(param);  // callers have prepare()
  }
  std::ranges::find(params, "algorithm", &Param::name)->options.push_back({"polyanya"});
  params.push_back(modeLevelsParam("abilities", ""));
  params.push_back(Param::list("avoid", "", Param::cell("cell", ""), 1000000));
  params.push_back(Param::list("seenFrom", "", Param::cell("cell", ""), 1000));
  params.push_back(Param::number("sightRange", "", 8, 0, 256));
  return params;
}

// The facade checks points and sizes. Cells arrive through a view, since a large map is too much for JSON.
class GridHandle {
 public:
  emscripten::val reserve(int cells) {
    return guarded([&] {
      cells_.resize(cells);
      return viewOf(reinterpret_cast<const std::uint8_t*>(cells_.data()), cells_.size());
    });
  }

  void build(int width, int height, bool fromWalls, const std::string& rest) {
    guarded([&] {
      Params params = moveRuleParams();
      params.push_back(Param::custom("legend", "", {}));
      // Named only so that a message about an unknown key lists them.
      for (const char* key : fromWalls ? std::vector{"width", "height", "walls"} : std::vector{"rows"}) {
        params.push_back(Param::custom(key, "", {}));
      }
      const Value map = validateRecord(parseJson(rest, "map"), params, "map", {});
      if (fromWalls) {
        for (char& cell : cells_) cell = cell != 0 ? '#' : '.';
      }
      adopt({width, height, std::move(cells_), readMoveRules(map), readLegend(map["legend"], "map.legend")});
    });
  }

  void read(const std::string& map) {
    guarded([&] { adopt(readMap(parseJson(map, "map"), limits::gridSide)); });
  }

  int width() const { return grid_->width(); }
  int height() const { return grid_->height(); }
  int symbol(int x, int y) const { return grid_->symbol({x, y}); }

  void set(int x, int y, const std::string& symbol) {
    guarded([&] {
      checkSymbol(grid_->legend(), symbol, "tile");
      grid_->set({x, y}, symbol[0]);
    });
  }

  // The options of the calls that follow.
  void choose(const std::string& json) {
    guarded([&] {
      const Value valid =
          validateRecord(parseJson(json, "options"), findPathParams(), "options", {width(), height()});
      options_ = readSearchOptions(valid);
      wantsMesh_ = valid["algorithm"].text() == "polyanya";
      if (wantsMesh_) options_.algorithm = Algorithm::theta;  // where a mesh will not do
      options_.abilities = readModeLevels(valid["abilities"]);
      for (const Value& cell : valid["avoid"].items()) options_.avoid.push_back(cell.cell());
      for (const Value& eye : valid["seenFrom"].items()) {
        const std::vector<Cell> seen = visibleCells(*grid_, eye.point(), valid["sightRange"].number());
        options_.exposed.insert(options_.exposed.end(), seen.begin(), seen.end());
      }
    });
  }

  // Status, cost, penalty, expansions and the number of waypoints; then x and y of those, and of any steps.
  emscripten::val findPath(int fromX, int fromY, int toX, int toY) {
    return guarded([&] {
      if (usesMesh() && findOnMesh({fromX, fromY}, {toX, toY}))
        return viewOf(numbers_.data(), numbers_.size());
      const PathResult path = finder_->find({fromX, fromY}, {toX, toY}, options_);
      numbers_ = {static_cast<double>(statusCodeOf(path)), path.cost, path.penalty,
                  static_cast<double>(path.expanded), static_cast<double>(path.waypoints.size())};
      append(path.waypoints);
      append(path.steps);
      return viewOf(numbers_.data(), numbers_.size());
    });
  }

  emscripten::val distancesFrom(int x, int y) {
    return guarded([&] {
      numbers_ = finder_->distancesFrom({x, y}, options_);
      return viewOf(numbers_.data(), numbers_.size());
    });
  }

  std::string whyInexact() const {
    return guarded([&]() -> std::string {
      if (!wantsMesh_) return headoff::whyInexact(*grid_, options_);
      if (usesMesh()) return "";
      return say("Theta* runs in place of Polyanya, since {}.",
                 inWords(navmesh::unevennessOf(*grid_, options_)));
    });
  }

  void buildMesh(MeshHandle& mesh, const std::string& json) const {
    guarded([&] {
      const Params params{Param::number("radius", "", 0, 0, navmesh::farthestCoordinate)};
      const Value options = validateRecord(parseJson(json, "options"), params, "options", {});
      mesh.adopt(navmesh::regionOf(*grid_), options["radius"].number());
    });
  }

  void prepare() {
    guarded([&] { finder_->prepare(); });
  }

  GridParts parts() { return {grid_.get(), finder_.get(), &options_}; }

 private:
  void adopt(Grid grid) {
    grid_ = std::make_unique<Grid>(std::move(grid));
    finder_ = std::make_unique<PathFinder>(*grid_);
    meshFinder_ = std::make_unique<navmesh::GridMeshFinder>(*grid_);
  }

  bool usesMesh() const {
    return wantsMesh_ && navmesh::unevennessOf(*grid_, options_) == navmesh::Unevenness::none;
  }

  // A partial path leads to the cell at which the grid's own would end.
  bool findOnMesh(Cell from, Cell to) {
    navmesh::MeshPath path = meshFinder_->find(from, to, options_);
    if (path.status != PathStatus::found && options_.partial) {
      const PathResult nearest = finder_->find(from, to, options_);
      if (nearest.status != PathStatus::partial) return false;
      path = meshFinder_->find(from, nearest.waypoints.back(), options_);
      if (path.status != PathStatus::found) return false;
      path.status = PathStatus::partial;
    }
    numbers_ = numbersOf(path);
    append(meshFinder_->stepsUnder(path));
    return true;
  }

  void append(const std::vector<Cell>& cells) {
    const std::size_t before = numbers_.size();
    numbers_.resize(before + 2 * cells.size());
    double* next = numbers_.data() + before;
    for (const Cell cell : cells) {
      *next++ = cell.x;
      *next++ = cell.y;
    }
  }

  std::string cells_;
  std::unique_ptr<Grid> grid_;
  std::unique_ptr<PathFinder> finder_;
  std::unique_ptr<navmesh::GridMeshFinder> meshFinder_;
  SearchOptions options_;
  bool wantsMesh_ = false;
  std::vector<double> numbers_;
};

}  // namespace

GridParts partsOf(const emscripten::val& grid) { return grid.as<GridHandle&>().parts(); }

EMSCRIPTEN_BINDINGS(grid) {
  emscripten::class_<GridHandle>("GridHandle")
      .constructor<>()
      .function("reserve", &GridHandle::reserve)
      .function("build", &GridHandle::build)
      .function("read", &GridHandle::read)
      .function("width", &GridHandle::width)
      .function("height", &GridHandle::height)
      .function("symbol", &GridHandle::symbol)
      .function("set", &GridHandle::set)
      .function("choose", &GridHandle::choose)
      .function("findPath", &GridHandle::findPath)
      .function("distancesFrom", &GridHandle::distancesFrom)
      .function("whyInexact", &GridHandle::whyInexact)
      .function("buildMesh", &GridHandle::buildMesh)
      .function("prepare", &GridHandle::prepare);
}

}  // namespace headoff::wasm
