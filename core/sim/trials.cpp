#include "sim/trials.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "scene/comparison.hpp"
#include "sim/trial_scene.hpp"

namespace headoff {
namespace {

// The compared agents, or else all that have somewhere to get to.
std::vector<int> scoredAgents(const Stage& stage) {
  std::vector<int> scored;
  for (const Value& id : stage.data("compare")["agents"].items()) {
    if (const Agent* agent = stage.find(id.text())) scored.push_back(agent->index);
  }
  if (!scored.empty()) return scored;
  for (const Agent& agent : stage.agents()) {
    if (agent.settings.valid()["task"].has("target") || agent.settings.valid()["task"].has("to"))
      scored.push_back(agent.index);
  }
  if (scored.empty()) {
    refuse("compare.agents",
           "names nobody, and no agent has a target or a goal, so trials have nothing to score.");
  }
  return scored;
}

// The result of the scored agents together. Pursuers of one target succeed as a team, with its first catch.
class Tally {
 public:
  void add(const Stage& stage, const Agent& agent) {
    searches_ += agent.searches;
    expanded_ += agent.expanded;
    Score score = agent.behaviour->score(stage, agent).value_or(Score{.value = agent.outcomeTime});
    hindsight_ = hindsight_ || score.hindsight;
    measure_ = score.measure;
    const Agent* target = stage.find(agent.settings.valid()["task"]["target"].text());
    const bool hasEscaped = agent.running() && agent.settings.valid()["task"]["type"].text() == "flee";
    const bool hasWon = agent.outcome == Outcome::caught || agent.outcome == Outcome::arrived || hasEscaped;
    Side& side = sideOf(target != nullptr ? target->index : -1 - agent.index);
    side.best = std::min(side.best, score.best);
    if (hasWon) side.value = std::min(side.value, score.value);
    if (!side.hasWon) side.outcome = agent.outcome;
    side.hasWon = side.hasWon || hasWon;
  }

  Value record() const {
    const auto loser = std::ranges::find(sides_, false, &Side::hasWon);
    double value = 0;
    double best = 0;
    for (const Side& side : sides_) {
      value += side.value;
      best += side.best;
    }
    return Value::record({{"success", loser == sides_.end()},
                          {"outcome", nameOf((loser == sides_.end() ? sides_.front() : *loser).outcome)},
                          {"measure", measure_},
                          {"value", value},
                          {"best", best},
                          {"hindsight", hindsight_},
                          {"searches", searches_},
                          {"expanded", expanded_}});
  }

 private:
  struct Side {
    int key;
    bool hasWon = false;
    Outcome outcome = Outcome::running;
    double value = infinity;
    double best = infinity;
  };

  Side& sideOf(int key) {
    const auto known = key < 0 ? sides_.end() : std::ranges::find(sides_, key, &Side::key);
    return known != sides_.end() ? *known : sides_.emplace_back(Side{key});
  }

  std::vector<Side> sides_;
  std::string measure_;
  bool hindsight_ = false;
  int searches_ = 0;
  std::int64_t expanded_ = 0;
};

int collisionsOf(const Stage& stage, const std::vector<int>& scored) {
  const auto isScored = [&](const Agent* agent) {
    return agent != nullptr && std::ranges::find(scored, agent->index) != scored.end();
  };
  int count = 0;
  for (std::size_t index = 0; index < stage.events().size(); ++index) {
    const Event& event = stage.events()[index];
    if (event.type != "collision" || event.agent < 0) continue;
    if (isScored(&stage.agents()[event.agent]) || isScored(stage.find(event.details["with"].text()))) ++count;
  }
  return count;
}

}  // namespace

Trials::Trials(Scene scene)
    : opening_(scene), running_(std::move(scene)), scored_(scoredAgents(opening_.stage())) {}

Scene Trials::sceneFor(std::uint64_t seed) const {
  return shuffledScene(opening_.scene(), opening_.stage(), seed);
}

double Trials::defaultUntil() const {
  const Stage& stage = opening_.stage();
  double slowest = infinity;
  for (const int index : scored_) slowest = std::min(slowest, stage.agents()[index].speed);
  return std::clamp(std::ceil(3 * (stage.grid().width() + stage.grid().height()) / slowest), 60.0, 3600.0);
}

Value Trials::run(std::uint64_t seed, std::optional<double> until) {
  const int lastTick = tickAt(until.value_or(defaultUntil()), "until");
  Value results = Value::list();
  for (Variant& variant : variantsOf(sceneFor(seed))) {
    results.push(runVariant(std::move(variant.scene), lastTick).set("variant", variant.label));
  }
  return results;
}

Value Trials::runVariant(Scene scene, int lastTick) {
  running_.restart(std::move(scene));
  const Stage& stage = running_.stage();
  const auto isRunning = [&](int index) { return stage.agents()[index].running(); };
  std::int64_t budget = Simulation::unlimited;
  running_.advanceTo(0, budget);
  while (running_.tick() < lastTick && std::ranges::any_of(scored_, isRunning)) {
    running_.advanceTo(running_.tick() + 1, budget);
  }
  Tally tally;
  for (const int index : scored_) tally.add(stage, stage.agents()[index]);
  return tally.record().set("collisions", collisionsOf(stage, scored_));
}

}  // namespace headoff
