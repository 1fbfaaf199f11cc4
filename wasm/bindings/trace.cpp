#include "base/limits.hpp"
#include "boundary.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "sim/search_trace.hpp"
#include "sim/stage.hpp"

namespace headoff::wasm {
namespace {

LatestSearch latestSearchOf(const Stage& stage, const std::string& id) {
  if (const Agent* agent = stage.find(id)) return agent->behaviour->latestSearch(stage);
  for (const Cloned<System>& system : stage.systems()) {
    LatestSearch search = system ? system->latestSearch(stage) : LatestSearch{};
    if (search.exists()) return search;
  }
  return {};
}

// Left to itself a grid search jumps, which finds a path of the same cost but is no place to start learning.
LatestSearch asTaught(LatestSearch search) {
  if (search.options.algorithm == Algorithm::automatic) search.options.algorithm = Algorithm::astar;
  return search;
}

// wasm/engine/tracer.ts is the other half of this class.
class Tracer {
 public:
  explicit Tracer(int limit) : trace_(limit) {}

  void beginOnMap(const std::string& map, const std::string& ends, const std::string& options) {
    guarded([&] {
      const Grid grid = readMap(parseJson(map, "map"), limits::gridSide);
      const Params endParams{Param::cell("from", "").required(), Param::cell("to", "").required()};
      const Value cells =
          validateRecord(parseJson(ends, "from"), endParams, "", {grid.width(), grid.height()});
      Params params = searchParams();
      params.push_back(modeLevelsParam("abilities", ""));
      const Value valid = validateRecord(parseJson(options, "options"), params, "options", {});
      SearchOptions search = readSearchOptions(valid);
      search.abilities = readModeLevels(valid["abilities"]);
      trace_.begin(LatestSearch::plain(grid, cells["from"].cell(), cells["to"].cell(), search));
    });
  }

  void beginOnGraph(const std::string& definition, const std::string& ends, const std::string& options) {
    guarded([&] {
      const auto graph = std::make_shared<const Graph>(parseJson(definition, "graph"));
      const Value ids = parseJson(ends, "from");
      const NodeId from = graph->numberOf(ids["from"], "from");
      const NodeId to = graph->numberOf(ids["to"], "to");
      const Value valid = validateRecord(parseJson(options, "options"), graphSearchParams(), "options", {});
      trace_.begin({.graph = graph, .from = from, .to = to, .options = readSearchOptions(valid)});
    });
  }

  // Follows an agent's latest search, or with no id a system's. The answer is "new", "same" or "none".
  std::string follow(const emscripten::val& run, const std::string& id) {
    return guarded([&]() -> std::string {
      const LatestSearch search = latestSearchOf(stageOf(run), id);
      const bool isSame = search == followed_;
      followed_ = search;
      if (!search.exists()) return "none";
      if (isSame) return "same";
      trace_.begin(asTaught(search));
      return "new";
    });
  }

  bool advance(int budget) {
    return guarded([&] { return trace_.advance(budget); });
  }
  emscripten::val takeRecords() {
    records_ = trace_.takeRecords();
    return viewOf(records_.data(), records_.size());
  }
  std::string question() const { return writeJson(trace_.question()); }
  std::string outcome() {
    return guarded([&] { return writeJson(trace_.outcome()); });
  }
  emscripten::val landmarkCosts(int landmark) {
    costs_ = trace_.landmarkCosts(landmark);
    return viewOf(costs_.data(), costs_.size());
  }

 private:
  SearchTrace trace_;
  LatestSearch followed_;
  std::vector<double> records_;
  std::vector<float> costs_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::class_<Tracer>("Tracer")
      .constructor<int>()
      .function("beginOnMap", &Tracer::beginOnMap)
      .function("beginOnGraph", &Tracer::beginOnGraph)
      .function("follow", &Tracer::follow)
      .function("advance", &Tracer::advance)
      .function("takeRecords", &Tracer::takeRecords)
      .function("question", &Tracer::question)
      .function("outcome", &Tracer::outcome)
      .function("landmarkCosts", &Tracer::landmarkCosts);
}

}  // namespace headoff::wasm
