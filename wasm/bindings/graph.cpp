#include "base/error.hpp"
#include "boundary.hpp"
#include "callback.hpp"
#include "scene/graph_format.hpp"
#include "scene/json.hpp"
#include "scene/search_settings.hpp"
#include "search/graph_finder.hpp"

namespace headoff::wasm {
namespace {

class GraphHandle {
 public:
  void build(const std::string& definition) {
    guarded([&] {
      graph_ = std::make_unique<Graph>(parseJson(definition, "graph"));
      finder_ = std::make_unique<GraphFinder>(*graph_);
    });
  }

  std::string findPath(const std::string& from, const std::string& to, const std::string& options,
                       const std::string& avoid, bool callsHeuristic) {
    return guarded([&] {
      const NodeId start = nodeNamed(from, "from");
      const NodeId goal = nodeNamed(to, "to");
      GraphOptions own{nodesNamed(avoid), {}};
      if (callsHeuristic) own.heuristic = [](NodeId node, NodeId last) { return callBack(node, last); };
      const GraphPath path = finder_->find(start, goal, readOptions(options), std::move(own));
      return writeJson(Value::record({{"status", static_cast<int>(path.status)},
                                      {"cost", path.cost},
                                      {"nodes", Value::list({path.nodes.begin(), path.nodes.end()})},
                                      {"expanded", path.expanded}}));
    });
  }

  emscripten::val distancesFrom(const std::string& from, const std::string& avoid) {
    return guarded([&] {
      distances_ = finder_->distancesFrom(nodeNamed(from, "from"), nodesNamed(avoid));
      return viewOf(distances_.data(), distances_.size());
    });
  }

  std::string whyInexact(const std::string& options) {
    return guarded([&] { return finder_->whyInexact(readOptions(options)); });
  }

 private:
  NodeId nodeNamed(const std::string& id, const std::string& field) const {
    return graph_->numberOf(parseJson(id, field), field);
  }
  std::vector<NodeId> nodesNamed(const std::string& json) const {
    const std::string field = "options.avoid";
    const Value ids = parseJson(json, field);
    if (!ids.isList()) refuse(field, "must be a list of the ids of nodes.");
    std::vector<NodeId> nodes;
    for (const Value& id : ids.items()) nodes.push_back(graph_->numberOf(id, field));
    return nodes;
  }
  static SearchOptions readOptions(const std::string& json) {
    return readSearchOptions(validateRecord(parseJson(json, "options"), graphSearchParams(), "options", {}));
  }

  std::unique_ptr<Graph> graph_;
  std::unique_ptr<GraphFinder> finder_;
  std::vector<double> distances_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  emscripten::class_<GraphHandle>("GraphHandle")
      .constructor<>()
      .function("build", &GraphHandle::build)
      .function("findPath", &GraphHandle::findPath)
      .function("distancesFrom", &GraphHandle::distancesFrom)
      .function("whyInexact", &GraphHandle::whyInexact);
}

}  // namespace headoff::wasm
