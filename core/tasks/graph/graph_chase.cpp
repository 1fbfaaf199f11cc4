#include "tasks/graph/graph_chase.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/explained_aim.hpp"
#include "tasks/pursuit/reach.hpp"

namespace headoff {
namespace {

std::optional<NodeRule> readNodeRule(const Value& task) {
  const std::string& method = task["method"].text();
  if (method == "sight") return NodeRule::lastPassed;
  if (method == "position") return NodeRule::next;
  if (method != "destination") return std::nullopt;
  return task["junction"].flag() ? NodeRule::nextJunction : NodeRule::destination;
}

std::optional<std::string> whyChaseIsOver(const Agent& target, const Graph& graph) {
  if (target.removed) return say("Lost {}, which was removed from the scene.", target.id);
  if (target.wasCaught) {
    return say("Is too late: another pursuer caught {} first, at {} s.", target.id, target.outcomeTime);
  }
  if (graph.nodes().empty()) return "Has no graph left to chase on.";
  return std::nullopt;
}

Next giveUpOn(const Agent& target) {
  return Next::finish(Outcome::missed, say("Gives up: no edges lead to {} in time.", target.id));
}

}  // namespace

GraphChase::GraphChase(const Value& task)
    : method_(task["method"].text()), rule_(readNodeRule(task)), search_{.options = readSearchOptions(task)} {
  traits_ = {.isFreeBody = true, .target = task["target"].text(), .reach = readReach(task)};
}

Request<Next> GraphChase::think(Stage& stage, Agent& self) {
  const Agent& target = *stage.find(traits_.target);
  const bool isGraphNew = footing_.refresh(stage);
  if (const auto why = whyChaseIsOver(target, *footing_.graph()))
    co_return Next::finish(Outcome::missed, *why);
  if (isGraphNew || routeVersion_ != target.planVersion) co_await findEarliestCatch(stage, self, target);

  Next next;
  if (rule_) {
    next = co_await headForNode(stage, self, target, *rule_);
  } else if (best_ == infinity) {
    next = giveUpOn(target);
  }
  next.target = target.index;
  co_return next;
}

// Every method is scored against it.
Request<> GraphChase::findEarliestCatch(Stage& stage, Agent& self, const Agent& target) {
  const GraphPursuer pursuer{
      {stage.positionOf(self), stage.now()}, footing_.entryOf(stage, self), self.speed, traits_.reach};
  GraphCatchSearch search(*footing_.graph(), pursuer, target.plan);
  co_await search;
  best_ = search.result().time;
  began_ = std::min(began_, stage.now());
  judgedFrom_ = stage.now();
  routeVersion_ = target.planVersion;
  aim_ = noNode;
  if (!rule_) Stage::countSearch(self, search.nodesReached());
  if (!rule_ && best_ < infinity) takeEarliestCatch(stage, self, target, search);
  co_return {};
}

void GraphChase::takeEarliestCatch(Stage& stage, Agent& self, const Agent& target, GraphCatchSearch& search) {
  const GraphCatch& found = search.result();
  stage.follow(self, Route(search.walk()));
  meeting_ = {self.plan.positionAt(found.time), std::min(found.time, self.plan.endTime()), found.time};
  std::string place = "at " + footing_.idOf(found.node);
  if (found.onward != noNode) {
    place = say("between {} and {}", footing_.idOf(found.node), footing_.idOf(found.onward));
  }
  std::string why =
      say("Meets {} {} at {} s, the earliest catch that the graph allows.", target.id, place, found.time);
  if (method_ != "earliest") why = "Its own method needs a grid, so it plans the earliest catch. " + why;
  stage.explain(self, "plan", why, Value::record({{"aim", meeting_->at}}));
}

// It aims again whenever either of them passes a node.
Request<Next> GraphChase::headForNode(Stage& stage, Agent& self, const Agent& target, NodeRule rule) {
  const Graph& graph = *footing_.graph();
  const double now = stage.now();
  const GraphEntry entry = footing_.entryOf(stage, self);
  const NodeAim aim = aimAtNode(rule, footing_, entry.node, target, now);
  if (std::exchange(aim_, aim.node) != aim.node) {
    search_ = {.graph = footing_.graph(), .from = entry.node, .to = aim.node, .options = search_.options};
    GraphFinder finder(graph);
    finder.begin(entry.node, aim.node, search_.options);
    co_await finder;
    const GraphPath path = finder.result();
    Stage::countSearch(self, path.expanded);
    const Waypoint here{stage.positionOf(self), now};
    stage.follow(self, Route(timeGraphWalk(graph, here, entry, path.nodes, self.speed)));
    const double arrival = path.nodes.empty() ? infinity : self.plan.endTime();
    meeting_ = {placeOf(graph, aim.node), arrival, aim.targetTime};
    const std::string rest = arrival < infinity ? say("gets there at {} s", arrival) : "no edges lead there";
    stage.explain(self, "plan", say("{}; {}.", aim.reason, rest), Value::record({{"aim", meeting_->at}}));
  }
  const double look = std::min(self.plan.nextWaypointTime(now), target.plan.nextWaypointTime(now));
  const bool touches = firstCatch(self.plan, target.plan, now, now, traits_.reach).has_value();
  co_return look < infinity || touches ? Next::at(look) : giveUpOn(target);
}

void GraphChase::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  drawReach(stage, self, overlay);
  if (!meeting_) return;
  if (!self.running()) {
    overlay.add(Form::line, Role::path, "Way taken", pointsAhead(Route(stage.trackOf(self)), began_));
    return;
  }
  overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  const Agent* target = stage.find(traits_.target);
  drawAim(overlay, meeting_->at, self, meeting_->ownTime, *target, meeting_->targetTime);
}

std::string GraphChase::verdict(const Agent& self) const {
  const std::string since = judgedFrom_ > began_ ? say(", since the edit at {} s", judgedFrom_) : "";
  if (best_ == infinity) return say("No walk on the graph can catch it{}.", since);
  if (self.running()) return say("The best possible on the graph is {} s{}.", best_, since);
  if (self.taskOutcome != Outcome::caught) {
    return say("No catch; the best possible on the graph was {} s{}.", best_, since);
  }
  if (self.taskEndedAt <= best_ + 1e-6 || best_ <= judgedFrom_) {
    return say("As early as possible on the graph{}.", since);
  }
  const double percent = 100 * (self.taskEndedAt - best_) / (best_ - judgedFrom_);
  return say("{}% later than the best possible on the graph{}.", decimal(percent, percent < 1 ? 2 : 0),
             since);
}

Request<std::optional<Score>> GraphChase::score(const Stage& /*stage*/, const Agent& self) const {
  return std::optional(Score{.method = rule_ ? method_ : "earliest",
                             .value = self.taskOutcome == Outcome::caught ? self.taskEndedAt : infinity,
                             .best = best_,
                             .verdict = verdict(self)});
}

}  // namespace headoff
