#include "tasks/scenery/graph_key.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/stage.hpp"

namespace headoff {
namespace {

// In cells. web/editor/graph.ts puts its handles by the same figures.
constexpr double nodeRadius = 0.42;
constexpr double weightOffset = 0.3;

Value checkPlacedGraph(const Value& graph, const std::string& field, const Context& context) {
  const GraphQuestion checked(graph, field);
  const Param position = Param::point("at", "").required();
  const std::vector<Value>& nodes = graph["nodes"].items();
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    validate(nodes[index]["at"], position, say("{}.nodes[{}].at", field, index), context);
  }
  return graph;
}

Param graphParam() {
  const auto listOf = [](const char* name, const char* description, int longest) {
    return Param::list(name, description, Param::custom("item", "", {}), longest)
        .otherwise(Value::list())
        .advanced();
  };
  Params params{listOf("nodes", "Each has an `id` and a position, `at`.", 2000),
                listOf("edges", "Each has `from` and `to`, and may have `cost` and `twoWay`.", 10000),
                Param::custom("from", "The id of the node where the search starts.", {}).advanced(),
                Param::custom("to", "The id of its goal.", {}).advanced()};
  for (Param& param : graphSearchParams()) params.push_back(std::move(param));
  return Param::record("graph", "Nodes and weighted edges, and a search between two of them.",
                       std::move(params))
      .checkedBy(checkPlacedGraph);
}

void addTriple(std::vector<float>& numbers, Vec at, double third) {
  numbers.insert(numbers.end(),
                 {static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(third)});
}

// From rim to rim.
void addLink(std::vector<Vec>& ends, Vec from, Vec to) {
  const Vec rim = unit(to - from) * (nodeRadius + 0.06);
  ends.insert(ends.end(), {from + rim, to - rim});
}

void drawEdges(const Graph& graph, const Value& edges, Overlay& overlay) {
  std::vector<Vec> twoWay;
  std::vector<Vec> oneWay;
  std::vector<float> weights;
  for (const Value& edge : edges.items()) {
    const Vec from = graph.nodes()[graph.numberOf(edge["from"], "")].at.value_or(Vec{});
    const Vec to = graph.nodes()[graph.numberOf(edge["to"], "")].at.value_or(Vec{});
    addLink(edge["twoWay"].flag() ? twoWay : oneWay, from, to);
    const Vec aside = rotated(unit(to - from), {0, -weightOffset});
    addTriple(weights, (from + to) / 2 + aside,
              edge.has("cost") ? edge["cost"].number() : distance(from, to));
  }
  overlay.add(Form::segments, Role::detail, "Edge", twoWay);
  overlay.add(Form::arrows, Role::detail, "One-way edge", oneWay);
  overlay.add(Form::numbers, Role::detail, "Weight", std::move(weights));
}

void drawNodes(const GraphQuestion& question, Overlay& overlay) {
  std::vector<float> nodes;
  std::vector<float> ends;
  for (NodeId index = 0; index < question.graph->nodes().size(); ++index) {
    const Graph::Node& node = question.graph->nodes()[index];
    const Vec at = node.at.value_or(Vec{});
    const char* part = index == question.to ? " (goal)" : (index == question.from ? " (start)" : "");
    addTriple(*part != 0 ? ends : nodes, at, nodeRadius);
    if (index == question.to) addTriple(ends, at, nodeRadius + 0.1);
    overlay.label(*part != 0 ? Role::goal : Role::detail, at - Vec{0, 0.1}, node.id + part);
  }
  overlay.add(Form::rings, Role::detail, "", std::move(nodes));
  overlay.add(Form::rings, Role::goal, "", std::move(ends));
}

class ExpandedNodes : public SearchObserver {
 public:
  std::vector<NodeId> nodes;
  void onPop(const NodeValues& popped) override { nodes.push_back(popped.node); }
};

std::string explainGraphPath(const GraphQuestion& question, const GraphPath& path, double best) {
  const std::vector<Graph::Node>& nodes = question.graph->nodes();
  if (path.status != PathStatus::found) {
    return say("No path: no edges lead from {} to {}.", nodes[question.from].id, nodes[question.to].id);
  }
  const std::string verdict =
      path.cost > best + 1e-9 ? say("but the best costs {}", best) : "the least possible";
  return say("Found a path from {} to {} that costs {}, {}, expanding {} of {} nodes.",
             nodes[question.from].id, nodes[question.to].id, path.cost, verdict, path.expanded, nodes.size());
}

class GraphOnShow : public Cloneable<GraphOnShow, System> {
 public:
  void configure(Stage& stage, const Value& value) override {
    result_ = {};
    picture_.reset();
    search_ = {};
    if (value.isNull()) return;
    const GraphQuestion question(value);
    auto picture = std::make_shared<Overlay>();
    drawEdges(*question.graph, value["edges"], *picture);
    drawNodes(question, *picture);
    picture_ = picture;
    if (!question.hasEnds()) return;
    search_ = {
        .graph = question.graph, .from = question.from, .to = question.to, .options = question.options};
    search(question, *picture);
    stage.record({stage.now(), -1, "plan", result_["why"].text(),
                  Value::record({{"path", result_["path"]}, {"cost", result_["cost"]}})});
  }

  void draw(const Stage& /*stage*/, Overlay& overlay) const override {
    if (!picture_) return;
    for (const Shape& shape : picture_->shapes()) {
      if (shape.form == Form::label) {
        overlay.label(shape.role, {shape.numbers.data()[0], shape.numbers.data()[1]}, shape.text);
      } else {
        overlay.add(shape.form, shape.role, shape.legend.c_str(), shape.numbers);
      }
    }
  }

  Value answer(const Stage& /*stage*/, std::string_view topic) const override {
    return topic == "result" ? result_ : Value();
  }

  LatestSearch latestSearch(const Stage& /*stage*/) const override { return search_; }

  void addTo(Hasher& hasher) const override {
    for (const Value& id : result_["path"].items()) hasher.addText(id.text());
  }

 private:
  void search(const GraphQuestion& question, Overlay& picture) {
    const std::vector<Graph::Node>& nodes = question.graph->nodes();
    const auto at = [&](NodeId node) { return nodes[node].at.value_or(Vec{}); };
    GraphFinder finder(*question.graph);
    const double best = finder.find(question.from, question.to, {.algorithm = Algorithm::dijkstra}).cost;
    ExpandedNodes expanded;
    finder.setObserver(&expanded);
    const GraphPath path = finder.find(question.from, question.to, question.options);

    std::vector<float> discs;
    for (const NodeId node : expanded.nodes) addTriple(discs, at(node), nodeRadius);
    std::vector<Vec> links;
    Value ids = Value::list();
    for (std::size_t step = 0; step < path.nodes.size(); ++step) {
      if (step > 0) addLink(links, at(path.nodes[step - 1]), at(path.nodes[step]));
      ids.push(nodes[path.nodes[step]].id);
    }
    picture.add(Form::discs, Role::visited, "Expanded", std::move(discs));
    picture.add(Form::segments, Role::path, "Path", links);
    result_ = Value::record({{"why", explainGraphPath(question, path, best)},
                             {"warning", finder.whyInexact(question.options)},
                             {"path", ids},
                             {"cost", path.cost}});
  }

  LatestSearch search_;
  Value result_;
  std::shared_ptr<const Overlay> picture_;
};

}  // namespace

GraphQuestion::GraphQuestion(const Value& validated, const std::string& field)
    : graph(std::make_shared<const Graph>(
          Value::record({{"nodes", validated["nodes"]}, {"edges", validated["edges"]}}), field)),
      options(readSearchOptions(validated)) {
  if (validated.has("from")) from = graph->numberOf(validated["from"], fieldOf(field, "from"));
  if (validated.has("to")) to = graph->numberOf(validated["to"], fieldOf(field, "to"));
}

SceneKey graphKey() {
  return {graphParam(), [] { return std::make_unique<GraphOnShow>(); }, std::nullopt};
}

}  // namespace headoff
