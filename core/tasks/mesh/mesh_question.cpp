#include "tasks/mesh/mesh_question.hpp"

#include "base/text.hpp"
#include "mesh/funnel.hpp"

namespace headoff {
namespace {

using navmesh::FunnelSearch;
using navmesh::Polyanya;

Value listOfPoints(const std::vector<Vec>& points) {
  Value list = Value::list();
  for (const Vec point : points) list.push(point);
  return list;
}

// wasm/engine/tracer.ts reads these descriptions.
class MeshReplay final : public DescribedReplay {
 public:
  MeshReplay(const navmesh::Mesh& mesh, MeshMethod method, Vec from, Vec to, SearchObserver* observer)
      : mesh_(mesh), method_(method), to_(to) {
    const auto begin = [&](auto& search) {
      loop_ = &search.loop();
      loop_->setObserver(observer);
      search.begin(from, to);
    };
    if (method == MeshMethod::funnel) begin(*(funnel_ = std::make_unique<FunnelSearch>(mesh)));
    if (method == MeshMethod::polyanya) begin(*(cones_ = std::make_unique<Polyanya>(mesh)));
  }

  bool advance(Budget& budget) override {
    return funnel_ ? funnel_->advance(budget) : cones_->advance(budget);
  }
  navmesh::MeshPath result() const { return funnel_ ? funnel_->result() : cones_->result(); }

  Value describe(NodeId highestNode) const override {
    Value parts = Value::list();
    for (const NodeId node : loop_->nodes().reached()) {
      if (node <= highestNode) parts.push(partOf(node));
    }
    const navmesh::MeshPath path = result();
    const Value mesh =
        Value::record({{"parts", parts}, {"path", listOfPoints(path.waypoints)}, {"funnel", funnel()}});
    return Value::record({{"algorithm", nameOf(method_)},
                          {"status", static_cast<int>(path.status)},
                          {"cost", path.cost},
                          {"expanded", path.expanded},
                          {"to", loop_->goal()},
                          {"mesh", mesh}});
  }

 private:
  // A polygon with the point at which it is entered, a cone with its root, or a root alone.
  Value partOf(NodeId node) const {
    Vec at = to_;
    std::vector<Vec> outline;
    if (funnel_) {
      at = funnel_->entryOf(node);
      for (int side = mesh_.polygons()[node].firstSide; side < mesh_.sidesEnd(node); ++side) {
        outline.push_back(mesh_.sides()[side].from);
      }
    } else if (node != Polyanya::goalNode) {
      at = cones_->rootOf(node);
      if (const navmesh::Cone* cone = cones_->coneOf(node)) {
        const auto [right, left] = intervalOf(mesh_, *cone);
        outline = {at, right, left};
      }
    }
    return Value::record({{"node", node}, {"at", at}, {"outline", listOfPoints(outline)}});
  }

  Value funnel() const {
    std::vector<navmesh::FunnelStep> steps;
    if (funnel_) funnel_->result(&steps);
    Value list = Value::list();
    for (const navmesh::FunnelStep& step : steps) {
      list.push(Value::record({{"portal", listOfPoints({step.portal.right, step.portal.left})},
                               {"mouth", listOfPoints({step.mouth.right, step.mouth.left})},
                               {"apex", step.apex},
                               {"hasClosed", step.hasClosed}}));
    }
    return list;
  }

  const navmesh::Mesh& mesh_;
  MeshMethod method_;
  Vec to_;
  std::unique_ptr<FunnelSearch> funnel_;
  std::unique_ptr<Polyanya> cones_;
  BestFirst* loop_ = nullptr;
};

}  // namespace

const char* nameOf(MeshMethod method) { return method == MeshMethod::funnel ? "funnel" : "polyanya"; }

std::optional<MeshSettings> MeshSettings::of(const Value& task) {
  for (const MeshMethod method : {MeshMethod::polyanya, MeshMethod::funnel}) {
    if (task["algorithm"].text() == nameOf(method)) return MeshSettings{method, task["clearance"].number()};
  }
  return std::nullopt;
}

std::string MeshSettings::noteOnStandIn(const char* objection) const {
  return say("Theta* runs in place of {}, since {}.",
             method == MeshMethod::funnel ? "the funnel" : "Polyanya", objection);
}

Request<navmesh::MeshPath> MeshQuestion::answer() const {
  MeshReplay search(*ground_->mesh(), method_, from_, to_, nullptr);
  co_await search;
  co_return search.result();
}

std::unique_ptr<DescribedReplay> MeshQuestion::replay(SearchObserver& observer) const {
  return std::make_unique<MeshReplay>(*ground_->mesh(), method_, from_, to_, &observer);
}

}  // namespace headoff
