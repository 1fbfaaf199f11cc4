#include "search/further/further_search.hpp"

#include "search/further/bidirectional.hpp"
#include "search/further/hpa.hpp"
#include "search/further/ida.hpp"
#include "search/grid_search.hpp"

namespace headoff {
namespace {

PathResult describeFinding(const GridProblem& problem, Finding finding) {
  PathResult path;
  if (!finding.path.empty()) {
    const CostModel& costs = problem.costModel();
    if (problem.options().smooth) {
      costs.describeLines(costs.smoothed(finding.path), path);
    } else {
      costs.describeSteps(finding.path, path);
    }
  }
  path.algorithm = problem.options().algorithm;
  path.expanded = finding.expanded;
  path.gaveUp = finding.gaveUp;
  path.visited = std::move(finding.visited);
  path.frontier = std::move(finding.frontier);
  path.entrances = std::move(finding.entrances);
  return path;
}

// A* takes over where IDA* gives up, and finds the nearest cell to a goal that is out of reach.
Request<PathResult> finishWithAStar(const GridProblem& problem, PathResult failed) {
  SearchOptions options = problem.options();
  options.algorithm = Algorithm::astar;
  GridSearch search;
  search.begin(problem.terrain(), problem.from(), problem.to(), options, nullptr);
  SearchState state = SearchState::searching;
  co_await inInstalments([&](Budget& budget) {
    state = search.advance(budget);
    return state != SearchState::searching;
  });
  failed.expanded += search.expanded();
  const bool hasFound = state == SearchState::found;
  if (!hasFound && !options.partial) co_return failed;
  PathResult path = search.pathTo(hasFound ? problem.to() : search.nearestReached());
  path.algorithm = failed.algorithm;
  path.expanded = failed.expanded;
  path.gaveUp = failed.gaveUp;
  path.visited = std::move(failed.visited);
  path.entrances = std::move(failed.entrances);
  co_return path;
}

class FurtherSearches : public FurtherSearch {
 public:
  void begin(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
             SearchObserver* observer) override {
    work_.reset();
    problem_ = std::make_unique<GridProblem>(terrain, from, to, options, observer);
  }

  bool advance(Budget& budget) override {
    if (budget <= 0) return false;
    // Work that a caller's heuristic has thrown out of is dropped, and so begins again.
    std::unique_ptr<Request<PathResult>> work = std::move(work_);
    if (!work) work = std::make_unique<Request<PathResult>>(run());
    const bool hasEnded = work->advance(budget);
    budget = std::max<Budget>(budget, 0);
    work_ = std::move(work);
    return hasEnded;
  }

  PathResult takeResult() override { return std::exchange(work_, nullptr)->takeAnswer(); }

 private:
  Request<Finding> search(const GridProblem& problem) {
    if (!problem.terrain().canStand(problem.to())) return Finding{};
    if (problem.options().algorithm == Algorithm::bidirectional) return searchFromBothEnds(problem);
    if (problem.options().algorithm == Algorithm::ida) return searchByDeepening(problem);
    return searchOverClusters(problem, clusters_);
  }

  Request<PathResult> run() {
    const GridProblem& problem = *problem_;
    if (problem.observer() != nullptr) problem.observer()->onBegin();
    Finding finding = co_await search(problem);
    PathResult path = describeFinding(problem, std::move(finding));
    if (!path.waypoints.empty() || !(path.gaveUp || problem.options().partial)) co_return path;
    co_return co_await finishWithAStar(problem, std::move(path));
  }

  std::unique_ptr<GridProblem> problem_;
  ClusterGraph clusters_;
  std::unique_ptr<Request<PathResult>> work_;
};

}  // namespace

std::unique_ptr<FurtherSearch> makeFurtherSearch() { return std::make_unique<FurtherSearches>(); }

}  // namespace headoff
