#include "boundary.hpp"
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

  std::string findPath(const std::string& from, const std::string& to, const std::string& options) {
    return guarded([&] {
      const NodeId start = nodeNamed(from, "from");
      const NodeId goal = nodeNamed(to, "to");
      const GraphPath path = finder_->find(start, goal, readOptions(options));
      return writeJson(Value::record({{"status", static_cast<int>(path.status)},
                                      {"cost", path.cost},
                                      {"nodes", Value::list({path.nodes.begin(), path.nodes.end()})},
                                      {"expanded", path.expanded}}));
    });
  }

  emscripten::val distancesFrom(const std::string& from) {
    return guarded([&] {
      distances_ = finder_->distancesFrom(nodeNamed(from, "from"));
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
