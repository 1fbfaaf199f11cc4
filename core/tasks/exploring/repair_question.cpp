#include "tasks/exploring/repair_question.hpp"

namespace headoff {
namespace {

// The stepper draws every one in each frame.
constexpr int mostKeptNodesShown = 20000;

class RepairReplay : public DescribedReplay {
 public:
  RepairReplay(const DStarLite& before, SearchObserver& observer)
      : before_(before), planner_(before), observer_(observer) {}

  bool advance(Budget& budget) override { return planner_.repair(budget, &observer_); }

  Value describe(NodeId /*highestNode*/) const override {
    const Grid& grid = planner_.map().grid();
    const PathResult path{.status = planner_.cost() < infinity ? PathStatus::found : PathStatus::unreachable,
                          .cost = planner_.cost(),
                          .waypoints = planner_.path(),
                          .expanded = planner_.expanded() - before_.expanded()};
    return describeForStepper(grid, planner_.start(), planner_.goal(), path)
        .set("algorithm", "dstar")
        .set("heuristic", grid.rules().moves == 8 ? "octile" : "manhattan")
        .set("inherited", inheritedNodes());
  }

 private:
  // Those that wait in the queue, and then the others, as many as may be shown.
  Value inheritedNodes() const {
    Value nodes = Value::list();
    int room = mostKeptNodesShown;
    const auto count = static_cast<NodeId>(before_.map().grid().symbols().size());
    for (const bool isOpen : {true, false}) {
      for (NodeId node = 0; node < count && room > 0; ++node) {
        const auto values = before_.isQueued(node) == isOpen ? before_.valuesOf(node) : std::nullopt;
        if (!values) continue;
        nodes.push(Value::record({{"node", node},
                                  {"parent", values->parent},
                                  {"g", values->g},
                                  {"h", values->h},
                                  {"f", values->f},
                                  {"open", isOpen}}));
        --room;
      }
    }
    return nodes;
  }

  const DStarLite& before_;
  DStarLite planner_;
  SearchObserver& observer_;
};

class RepairQuestion : public DescribedQuestion {
 public:
  explicit RepairQuestion(DStarLite planner) : planner_(std::move(planner)) {}

  std::unique_ptr<DescribedReplay> replay(SearchObserver& observer) const override {
    return std::make_unique<RepairReplay>(planner_, observer);
  }

 private:
  DStarLite planner_;
};

}  // namespace

std::shared_ptr<const DescribedQuestion> keepRepair(const DStarLite& planner) {
  return std::make_shared<const RepairQuestion>(planner);
}

}  // namespace headoff
