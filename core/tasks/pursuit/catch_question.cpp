#include "tasks/pursuit/catch_question.hpp"

#include <optional>

#include "traffic/traffic_view.hpp"

namespace headoff {
namespace {

struct KeptTraffic {
  TrafficState state;
  Viewpoint self;  // its grid may be gone
  Assumptions assumptions;
};

// The search has a node for each arrival. The observer is told of one for each state, whose arrival improves.
class CatchReplay final : public TimedReplay, private SearchObserver {
 public:
  CatchReplay(const CatchProblem& problem, const std::optional<KeptTraffic>& traffic,
              SearchObserver& observer)
      : observer_(observer) {
    if (traffic) {
      Viewpoint self = traffic->self;
      self.mobility = problem.mobility;
      const TrafficView& view = view_.emplace(traffic->state, table_, self, traffic->assumptions);
      search_ = searchThroughTraffic(problem, view);
    } else {
      TerrainCache cache;
      search_ = searchOnOpenRoads(problem, cache);
    }
    Budget budget = unlimitedBudget;
    search_->prepare(budget);  // so that every step of the replay is a node
    search_->setObserver(this);
  }

  bool advance(Budget& budget) override { return search_->advance(budget); }
  Node describe(NodeId node) const override { return {search_->node(node).cell, search_->safeUntil(node)}; }
  double result() const override { return search_->catchTime(); }
  std::vector<NodeId> path() const override {
    std::vector<NodeId> path = search_->nodesToCatch();
    for (NodeId& node : path) node = stateOf(node);
    return path;
  }

 private:
  NodeId stateOf(NodeId node) const { return node == noNode ? noNode : search_->node(node).state; }

  NodeValues byState(NodeValues values) const {
    values.node = stateOf(values.node);
    values.parent = stateOf(values.parent);
    return values;
  }

  // The last that the observer was told of, or infinity.
  double& arrivalIn(NodeId state) {
    if (state >= std::ssize(arrivals_)) arrivals_.resize(state + 1, infinity);
    return arrivals_[state];
  }

  void onPop(const NodeValues& popped) override {
    if (!search_->node(popped.node).isBeaten) observer_.onPop(byState(popped));
  }

  void onRelax(const NodeValues& relaxed, double /*before*/) override {
    double& arrival = arrivalIn(stateOf(relaxed.node));
    observer_.onRelax(byState(relaxed), arrival);
    arrival = relaxed.g;
  }

  void onSkip(NodeId node, NodeId from, double offered, Skip why) override {
    if (arrivalIn(stateOf(node)) <= offered + timeTolerance)
      observer_.onSkip(stateOf(node), stateOf(from), offered, why);
  }

  SearchObserver& observer_;
  ReservationTable table_;
  std::optional<TrafficView> view_;
  std::unique_ptr<CatchSearch> search_;
  std::vector<double> arrivals_;
};

class CatchQuestion final : public TimedQuestion {
 public:
  CatchQuestion(const CatchProblem& problem, std::shared_ptr<const Route> target, const TrafficView* traffic)
      : abilities_(problem.mobility.abilities()),
        speed_(problem.speed),
        reach_(problem.reach),
        start_(problem.start),
        target_(std::move(target)) {
    if (traffic != nullptr) traffic_ = {traffic->state(), traffic->viewpoint(), traffic->assumptions()};
  }

  const char* algorithm() const override { return "earliest"; }

  std::unique_ptr<TimedReplay> replay(const Grid& grid, SearchObserver& observer) const override {
    const CatchProblem problem{Mobility(grid, abilities_), speed_, start_, *target_, reach_};
    return std::make_unique<CatchReplay>(problem, traffic_, observer);
  }

 private:
  Abilities abilities_;
  double speed_;
  double reach_;
  Waypoint start_;
  std::shared_ptr<const Route> target_;
  std::optional<KeptTraffic> traffic_;
};

}  // namespace

std::shared_ptr<const TimedQuestion> keepCatchQuestion(const CatchProblem& problem,
                                                       std::shared_ptr<const Route> target,
                                                       const TrafficView* traffic) {
  return std::make_shared<const CatchQuestion>(problem, std::move(target), traffic);
}

}  // namespace headoff
