#include "base/limits.hpp"
#include "boundary.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "sim/search_trace.hpp"
#include "sim/stage.hpp"
#include "tasks/scenery/exposure.hpp"
#include "tasks/scenery/graph_key.hpp"

namespace headoff::wasm {
namespace {

// wasm/engine/trace.ts is the other half of this class.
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
      trace_.begin(grid, cells["from"].cell(), cells["to"].cell(), search);
    });
  }

  void beginOnGraph(const std::string& definition, const std::string& ends, const std::string& options) {
    guarded([&] {
      const auto graph = std::make_shared<const Graph>(parseJson(definition, "graph"));
      const Value ids = parseJson(ends, "from");
      const NodeId from = graph->numberOf(ids["from"], "from");
      const NodeId to = graph->numberOf(ids["to"], "to");
      const Value valid = validateRecord(parseJson(options, "options"), graphSearchParams(), "options", {});
      trace_.begin(graph, from, to, readSearchOptions(valid));
    });
  }

  // Follows an agent's latest search, or with no id the scene's graph. The answer is "new", "same" or "none".
  std::string follow(const emscripten::val& run, const std::string& id) {
    return guarded([&]() -> std::string {
      const Stage& stage = stageOf(run);
      const Agent* agent = stage.find(id);
      const Value subject = agent != nullptr ? searchOf(stage, *agent) : stage.data("graph");
      if (!subject.has("from") || !subject.has("to")) {
        subject_ = {};
        return "none";
      }
      if (subject == subject_) return "same";
      subject_ = subject;
      if (agent != nullptr) {
        beginLike(stage, *agent);
      } else {
        const GraphQuestion question(subject);
        trace_.begin(question.graph, question.from, question.to, question.options);
      }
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
  // All that the agent's latest search depended on.
  static Value searchOf(const Stage& stage, const Agent& agent) {
    Value search = agent.behaviour->answer(stage, agent, "search");
    Value enemies = Value::list();
    for (const Value& id : agent.settings.valid()["task"]["hideFrom"].items()) {
      if (const Agent* enemy = stage.find(id.text())) enemies.push(nearestCell(stage.positionOf(*enemy)));
    }
    return search.set("agent", agent.settings.valid())
        .set("enemies", enemies)
        .set("map", std::to_string(stage.grid().stamp()));
  }

  void beginLike(const Stage& stage, const Agent& agent) {
    const Value& task = agent.settings.valid()["task"];
    SearchOptions options = readSearchOptions(task);
    options.abilities = agent.abilities;
    options.exposed = Exposure(task).look(stage);
    trace_.begin(stage.grid(), subject_["from"].cell(), subject_["to"].cell(), options);
  }

  SearchTrace trace_;
  Value subject_;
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
