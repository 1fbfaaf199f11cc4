#include "sim/search_trace.hpp"

namespace headoff {
namespace {

Value tracedResult(PathStatus status, double cost, std::int64_t expanded) {
  return Value::record({{"status", static_cast<int>(status)}, {"cost", cost}, {"expanded", expanded}});
}

}  // namespace

void SearchTrace::begin(const Grid& grid, Cell from, Cell to, const SearchOptions& options) {
  graph_.reset();
  grid_ = grid;
  if (!gridFinder_) gridFinder_.emplace(*grid_);
  from_ = grid.indexOf(from);
  to_ = grid.indexOf(to);
  options_ = options;
  onBegin();
  gridFinder_->setObserver(this);
  gridFinder_->begin(from, to, options);
}

void SearchTrace::begin(std::shared_ptr<const Graph> graph, NodeId from, NodeId to,
                        const SearchOptions& options) {
  graph_ = std::move(graph);
  graphFinder_.emplace(*graph_);
  from_ = from;
  to_ = to;
  options_ = options;
  onBegin();
  graphFinder_->setObserver(this);
  graphFinder_->begin(from, to, options);
}

bool SearchTrace::advance(std::int64_t budget) {
  return graph_ ? graphFinder_->advance(budget) : gridFinder_->advance(budget);
}

void SearchTrace::onBegin() {
  pops_ = written_ = 0;
  cutShort_ = false;
  records_.clear();
  write(Kind::begin, {noNode, noNode, 0, 0, 0});
}

void SearchTrace::onPop(const NodeValues& popped) {
  constexpr int recordsInAnExpansion = 16;
  cutShort_ = cutShort_ || pops_++ == limit_ || written_ / recordsInAnExpansion > limit_;
  write(Kind::pop, popped);
}

void SearchTrace::onRelax(const NodeValues& relaxed, double before) {
  write(before == infinity ? Kind::opened : Kind::improved, relaxed);
}

void SearchTrace::onSkip(NodeId node, NodeId from, double offered, Skip /*why*/) {
  write(Kind::kept, {node, from, offered, 0, 0});
}

void SearchTrace::onScan(NodeId from, NodeId to, bool found) {
  write(found ? Kind::scanFound : Kind::scanBlocked, {to, from, 0, 0, 0});
}

void SearchTrace::write(Kind kind, const NodeValues& values) {
  if (cutShort_) return;
  const auto number = [](NodeId node) { return node == noNode ? -1 : static_cast<double>(node); };
  records_.insert(records_.end(), {static_cast<double>(kind), number(values.node), number(values.parent),
                                   values.g, values.h, values.f});
  ++written_;
}

Value SearchTrace::question() const {
  Value question = Value::record({{"from", from_}, {"to", to_}, {"weight", options_.weight}});
  if (!graph_) return question.set("width", grid_->width());
  Value nodes = Value::list();
  for (const Graph::Node& node : graph_->nodes()) {
    nodes.push(Value::record({{"id", node.id}, {"at", node.at.value_or(Vec{})}}));
  }
  return question.set("nodes", nodes);
}

Value SearchTrace::outcome() { return (graph_ ? graphOutcome() : gridOutcome()).set("complete", !cutShort_); }

Value SearchTrace::gridOutcome() {
  const PathResult result = gridFinder_->result();
  Value waypoints = Value::list();
  for (const Cell cell : result.waypoints) waypoints.push(grid_->indexOf(cell));
  Value landmarks = Value::list();
  for (const Cell cell : gridFinder_->preparation().landmarks) {
    if (options_.prepared) landmarks.push(cell);
  }
  return tracedResult(result.status, result.cost, result.expanded)
      .set("waypoints", waypoints)
      .set("algorithm", nameOf(gridFinder_->algorithmUsed()))
      .set("heuristic", nameOf(heuristicFor(grid_->rules(), options_)))
      .set("warning", whyInexact(*grid_, options_))
      .set("landmarks", landmarks);
}

Value SearchTrace::graphOutcome() const {
  const GraphPath result = graphFinder_->result();
  Value waypoints = Value::list();
  for (const NodeId node : result.nodes) waypoints.push(node);
  return tracedResult(result.status, result.cost, result.expanded)
      .set("waypoints", waypoints)
      .set("algorithm", nameOf(graphFinder_->algorithmUsed()))
      .set("heuristic", nameOf(graphFinder_->heuristicUsed()))
      .set("warning", graphFinder_->whyInexact(options_))
      .set("landmarks", Value::list());
}

std::vector<float> SearchTrace::landmarkCosts(int landmark) const {
  std::vector<float> costs;
  for (int index = 0; index < grid_->width() * grid_->height(); ++index) {
    const Cell cell = grid_->cellAt(index);
    const double cost = gridFinder_->landmarkDistance(landmark, cell);
    if (cost == infinity) continue;
    costs.insert(costs.end(),
                 {static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(cost)});
  }
  return costs;
}

}  // namespace headoff
