#include "tasks/traffic/timed_question.hpp"

namespace headoff {
namespace {

class WalkReplay final : public TimedReplay {
 public:
  WalkReplay(const TrafficState& traffic, const Viewpoint& self, const Assumptions& assumptions,
             const TimedQuery& query, SearchObserver& observer)
      : view_(traffic, table_, self, assumptions), search_(query, view_, &observer) {}

  bool advance(Budget& budget) override { return search_.advance(budget); }
  Node describe(NodeId node) const override {
    const SafeState& state = search_.tree()[node].state;
    return {state.cell, state.safeUntil};
  }
  double result() const override { return search_.arrival(); }
  std::vector<NodeId> path() const override { return search_.path(); }

 private:
  ReservationTable table_;
  TrafficView view_;
  TimedSearch search_;
};

class WalkQuestion final : public TimedQuestion {
 public:
  WalkQuestion(const TrafficView& traffic, const SearchLog::Decisive& search)
      : traffic_(traffic.state()),
        self_(traffic.viewpoint()),
        assumptions_(search.assumptions),
        query_(search.query) {}

  const char* algorithm() const override {
    return query_.steps == StepRule::safeIntervals ? "sipp" : "timed-astar";
  }

  std::unique_ptr<TimedReplay> replay(const Grid& grid, SearchObserver& observer) const override {
    Viewpoint self = self_;
    self.mobility = Mobility(grid, self_.mobility.abilities(), self_.mobility.size());
    return std::make_unique<WalkReplay>(traffic_, self, assumptions_, query_, observer);
  }

 private:
  TrafficState traffic_;
  Viewpoint self_;  // its grid may be gone
  Assumptions assumptions_;
  TimedQuery query_;
};

}  // namespace

std::shared_ptr<const TimedQuestion> keepQuestion(const TrafficView& traffic,
                                                  const SearchLog::Decisive& search) {
  return std::make_shared<const WalkQuestion>(traffic, search);
}

}  // namespace headoff
