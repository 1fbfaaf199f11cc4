#include "tasks/steering/body_path.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "motion/steering/clearance.hpp"
#include "sim/no_path.hpp"

namespace headoff {
namespace {

// The map without diagonal steps, on which every path suits a disc. Few bodies ever need it.
class StraightSteps {
 public:
  PathFinder& finderFor(const Grid& grid) {
    const std::optional<std::vector<Cell>> edits = grid.editsSince(stamp_);
    if (edits) {
      for (const Cell cell : *edits) grid_.set(cell, grid.symbol(cell));
    } else {
      grid_ = Grid(grid.width(), grid.height(), std::string(grid.symbols()), {.moves = 4}, grid.legend());
    }
    stamp_ = grid.stamp();
    return finder_;
  }

 private:
  Grid grid_{1, 1, "."};
  PathFinder finder_{grid_};
  std::uint64_t stamp_ = 0;
};

// Gives the objection to a mesh, or else fills in the path.
Request<const char*> findOnMesh(Stage& stage, Agent& agent, const BodyQuestion& question, BodyPath& path) {
  if (!path.options.avoid.empty()) co_return "somebody stands in its way";
  const MeshSettings settings = question.mesh.value_or(MeshSettings{});
  const std::shared_ptr<const Ground> ground = groundForBody(stage, agent, settings, question.radius);
  const char* objection =
      ground->objectionTo({.abilities = agent.abilities, .caution = path.options.caution});
  if (*objection != 0) co_return objection;
  const Vec from = ground->mesh()->nearest(question.from).at;
  const Vec to = ground->mesh()->nearest(question.to).at;
  const char* const tooNarrow = "no way on the mesh has room for it";
  if (distance(from, question.from) > ground->clearance() || distance(to, question.to) > 0.1)
    co_return tooNarrow;
  const MeshQuestion search(ground, settings.method, from, to);
  navmesh::MeshPath found = co_await search.answer();
  Stage::countSearch(agent, found.expanded);
  if (found.status != PathStatus::found) co_return tooNarrow;
  path.status = found.status;
  path.cost = found.cost / ground->speedFactor();
  path.waypoints = std::move(found.waypoints);
  co_return "";
}

}  // namespace

std::shared_ptr<const Ground> groundForBody(const Stage& stage, const Agent& agent,
                                            const MeshSettings& settings, double radius) {
  // It cuts the bends of its path a little.
  constexpr double leeway = 0.02;
  return Ground::of(stage, *Layout::ofCells(stage), agent.abilities,
                    std::max(settings.clearance, radius + leeway));
}

Request<BodyPath> findBodyPath(Stage& stage, Agent& agent, BodyQuestion question) {
  const Clearance clearance(question.radius);
  BodyPath path{.options = std::move(question.options)};
  path.options.abilities = agent.abilities;
  path.options.size = std::max(path.options.size, clearance.size());
  const Mobility mobility(gridWithTimedDoorsOpen(stage), agent.abilities, path.options.size);
  const auto cornerAt = [&](Vec at) {
    const Cell corner = clearance.freeCornerAt(at, mobility).value_or(clearance.cornerAt(at));
    return Cell{std::clamp(corner.x, 0, stage.grid().width() - 1),
                std::clamp(corner.y, 0, stage.grid().height() - 1)};
  };
  path.from = cornerAt(question.from);
  path.to = cornerAt(question.to);

  if (question.mesh) {
    const char* objection = co_await findOnMesh(stage, agent, question, path);
    if (*objection == 0) co_return path;
    path.note = ' ' + question.mesh->noteOnStandIn(objection);
    path.options.algorithm = Algorithm::theta;
  }
  PathResult found = co_await findPathWithTimedDoorsOpen(stage, agent, path.from, path.to, path.options);
  path.status = found.status;
  if (!found.hasPath()) co_return path;
  const Walls walls(mobility);
  const auto waypointsOf = [&](const PathResult& result) {
    return roundCorners(result, question.keepsEveryCell && result.steps.empty(), clearance, walls);
  };
  std::optional<std::vector<Vec>> waypoints = waypointsOf(found);
  if (!waypoints) {
    PathFinder& finder = stage.scratch<StraightSteps>().finderFor(mobility.grid());
    finder.begin(path.from, path.to, path.options);
    co_await finder;
    found = finder.result();
    Stage::countSearch(agent, found.expanded);
    path.status = found.status;
    if (found.hasPath()) waypoints = waypointsOf(found);
    path.isTooNarrow = !waypoints;
    if (!waypoints) {
      path.status = PathStatus::unreachable;
      co_return path;
    }
  }
  path.waypoints = std::move(*waypoints);
  path.cost = found.cost;
  if (path.status != PathStatus::found) co_return path;
  // The goal need not be the centre of a square, nor have room for the whole disc.
  const Vec end = path.waypoints.back();
  const bool fits =
      walls.fits(question.to, question.radius) && walls.isClear(end, question.to, question.radius);
  const Vec exactEnd = fits ? question.to : walls.slide(end, question.to - end, question.radius);
  if (exactEnd == end) co_return path;
  // That centre may lie beyond the goal.
  const std::size_t count = path.waypoints.size();
  if (count > 1 && walls.isClear(path.waypoints[count - 2], exactEnd, question.radius))
    path.waypoints.pop_back();
  path.waypoints.push_back(exactEnd);
  co_return path;
}

std::string explainFailure(const Stage& stage, const BodyPath& path) {
  if (path.isTooNarrow) return "No path: the only way is between two corners, where no body fits.";
  return say("No path: {}.", causeOfFailure(stage, path.status, path.from, path.to, path.options));
}

}  // namespace headoff
