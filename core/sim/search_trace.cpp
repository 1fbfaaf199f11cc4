#include "sim/search_trace.hpp"

#include <algorithm>

#include "search/terrain.hpp"

namespace headoff {
namespace {

Value tracedResult(PathStatus status, double cost, std::int64_t expanded, const std::vector<NodeId>& path) {
  Value waypoints = Value::list();
  for (const NodeId node : path) waypoints.push(node);
  return Value::record({{"status", static_cast<int>(status)},
                        {"cost", cost},
                        {"expanded", expanded},
                        {"waypoints", waypoints}});
}

}  // namespace

void SearchTrace::begin(const LatestSearch& search) {
  graphFinder_.reset();
  replay_.reset();
  described_.reset();
  search_ = search;
  onBegin();
  if (search.described) {
    described_ = search.described->replay(*this);
    return;
  }
  if (search.graph) {
    graphFinder_ = std::make_unique<GraphFinder>(*search.graph);
    graphFinder_->setObserver(this);
    graphFinder_->begin(search.from, search.to, search.options);
    return;
  }
  grid_ = *search.grid;
  if (search.timed) {
    replay_ = search.timed->replay(grid_, *this);
    return;
  }
  gridFinder_.setObserver(this);
  gridFinder_.begin(grid_.cellAt(search.from), grid_.cellAt(search.to), search.options);
}

bool SearchTrace::advance(std::int64_t budget) {
  if (described_) return described_->advance(budget);
  if (replay_) return replay_->advance(budget);
  return graphFinder_ ? graphFinder_->advance(budget) : gridFinder_.advance(budget);
}

void SearchTrace::onBegin() {
  pops_ = 0;
  written_ = 0;
  highestNode_ = noNode;
  cutShort_ = false;
  records_.clear();
  write(Kind::begin, {noNode, noNode, 0, 0, 0});
}

void SearchTrace::onPop(const NodeValues& popped) {
  constexpr int recordsInAnExpansion = 16;
  ++pops_;
  if (pops_ > limit_ || written_ / recordsInAnExpansion > limit_) cutShort_ = true;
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

void SearchTrace::onRemark(Remark remark, const NodeValues& values) {
  write(static_cast<Kind>(static_cast<int>(Kind::firstRemark) + static_cast<int>(remark)), values);
}

void SearchTrace::write(Kind kind, NodeValues values) {
  if (cutShort_) return;
  // A timed search estimates the whole time, and not what is left of it.
  if (search_.timed) values.h = values.f - values.g;
  highestNode_ = std::max(highestNode_, values.node);
  const auto number = [](NodeId node) { return node == noNode ? -1 : static_cast<double>(node); };
  records_.insert(records_.end(), {static_cast<double>(kind), number(values.node), number(values.parent),
                                   values.g, values.h, values.f});
  ++written_;
}

Value SearchTrace::question() const {
  Value question =
      Value::record({{"from", search_.from}, {"to", search_.to}, {"weight", search_.options.weight}});
  Value nodes = Value::list();
  if (search_.graph) {
    for (const Graph::Node& node : search_.graph->nodes()) {
      nodes.push(Value::record({{"id", node.id}, {"at", node.at.value_or(Vec{})}}));
    }
    return question.set("nodes", nodes);
  }
  if (!replay_) return question.set("width", grid_.width());
  for (NodeId node = 0; node <= highestNode_; ++node) {
    const TimedReplay::Node state = replay_->describe(node);
    nodes.push(Value::record({{"at", state.cell}, {"safeUntil", state.safeUntil}}));
  }
  return question.set("states", nodes);
}

Value SearchTrace::outcome() {
  if (described_) return described_->describe(highestNode_).set("complete", !cutShort_);
  if (replay_) return timedOutcome().set("complete", !cutShort_);
  return (graphFinder_ ? graphOutcome() : gridOutcome()).set("complete", !cutShort_);
}

Value SearchTrace::gridOutcome() {
  const SearchOptions& options = search_.options;
  const PathResult result = gridFinder_.result();
  std::vector<NodeId> path;
  for (const Cell cell : result.waypoints) path.push_back(grid_.indexOf(cell));
  Value landmarks = Value::list();
  for (const Cell cell : gridFinder_.preparation().landmarks) {
    if (options.prepared) landmarks.push(cell);
  }
  return tracedResult(result.status, result.cost, result.expanded, path)
      .set("algorithm", nameOf(gridFinder_.algorithmUsed()))
      .set("heuristic", nameOf(heuristicFor(grid_.rules(), options)))
      .set("warning", whyInexact(grid_, options))
      .set("rough",
           gridFinder_.algorithmUsed() == Algorithm::jps && !gridFinder_.terrainFor(options).isUniform())
      .set("gaveUp", result.gaveUp)
      .set("landmarks", landmarks);
}

Value SearchTrace::graphOutcome() const {
  const GraphPath result = graphFinder_->result();
  return tracedResult(result.status, result.cost, result.expanded, result.nodes)
      .set("algorithm", nameOf(graphFinder_->algorithmUsed()))
      .set("heuristic", nameOf(graphFinder_->heuristicUsed()))
      .set("warning", graphFinder_->whyInexact(search_.options))
      .set("landmarks", Value::list());
}

Value SearchTrace::timedOutcome() const {
  const double time = replay_->result();
  const PathStatus status = time < infinity ? PathStatus::found : PathStatus::unreachable;
  return tracedResult(status, time, pops_, replay_->path())
      .set("algorithm", search_.timed->algorithm())
      .set("heuristic", nameOf(heuristicFor(grid_.rules(), {})))
      .set("warning", "")
      .set("landmarks", Value::list());
}

std::vector<float> SearchTrace::landmarkCosts(int landmark) const {
  std::vector<float> costs;
  for (int index = 0; index < grid_.width() * grid_.height(); ++index) {
    const Cell cell = grid_.cellAt(index);
    const double cost = gridFinder_.landmarkDistance(landmark, cell);
    if (cost == infinity) continue;
    costs.insert(costs.end(),
                 {static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(cost)});
  }
  return costs;
}

}  // namespace headoff
