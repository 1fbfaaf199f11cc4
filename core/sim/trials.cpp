#include "sim/trials.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "sim/trial_scene.hpp"

namespace headoff {
namespace {

const Value& taskOf(const Agent& agent) { return agent.settings.valid()["task"]; }
bool hasAim(const Agent& agent) { return taskOf(agent).has("target") || taskOf(agent).has("to"); }

// The index of the agent that it is after, or -1.
int targetOf(const Stage& stage, const Agent& agent) {
  const Agent* target = stage.find(taskOf(agent)["target"].text());
  return target != nullptr ? target->index : -1;
}

bool contains(const std::vector<int>& indices, int index) {
  return std::ranges::find(indices, index) != indices.end();
}

// The compared agents, or else all that have somewhere to get to.
std::vector<int> scoredAgents(const Stage& stage) {
  std::vector<int> scored;
  for (const Value& id : stage.data("compare")["agents"].items()) {
    if (const Agent* agent = stage.find(id.text())) scored.push_back(agent->index);
  }
  if (!scored.empty()) return scored;
  for (const Agent& agent : stage.agents()) {
    if (hasAim(agent)) scored.push_back(agent.index);
  }
  if (scored.empty()) {
    refuse("compare.agents",
           "names nobody, and no agent has a target or a goal, so trials have nothing to score.");
  }
  return scored;
}

// Those who are not scored but decide the result: the team-mates of a pursuer, and the pursuers of an evader.
std::vector<int> partnersOf(const Stage& stage, const std::vector<int>& scored) {
  std::vector<int> hunted;
  for (const int index : scored) {
    const Agent& agent = stage.agents()[index];
    hunted.push_back(hasAim(agent) ? targetOf(stage, agent) : index);
  }
  std::vector<int> partners;
  for (const Agent& agent : stage.agents()) {
    const int target = targetOf(stage, agent);
    if (target >= 0 && contains(hunted, target) && !contains(scored, agent.index))
      partners.push_back(agent.index);
  }
  return partners;
}

bool isEvader(const Stage& stage, const Agent& agent) {
  const auto isAfterIt = [&](const Agent& other) { return targetOf(stage, other) == agent.index; };
  return taskOf(agent)["type"].text() == "flee" ||
         (!hasAim(agent) && std::ranges::any_of(stage.agents(), isAfterIt));
}

// In its script; or null.
Value lineOfFailure(const Stage& stage, const Agent& agent) {
  for (std::size_t index = stage.events().size(); agent.outcome == Outcome::failed && index-- > 0;) {
    const Event& event = stage.events()[index];
    if (event.agent == agent.index && std::string_view(event.type) == nameOf(Outcome::failed))
      return event.details["line"];
  }
  return {};
}

// The result of the scored agents together. Pursuers of one target succeed as a team, with its first catch.
class Tally {
 public:
  void add(const Stage& stage, const Agent& agent) {
    searches_ += agent.searches;
    expanded_ += agent.expanded;
    const int target = targetOf(stage, agent);
    Side* team = teamAfter(target);
    join(team != nullptr ? *team : sides_.emplace_back(Side{target}), stage, agent);
  }

  // Its catch counts for the team, but its searching is not what is being compared.
  void addPartner(const Stage& stage, const Agent& agent) {
    if (Side* team = teamAfter(targetOf(stage, agent))) join(*team, stage, agent);
  }

  Value record() const {
    const auto loser = std::ranges::find(sides_, false, &Side::hasWon);
    const Side& deciding = loser == sides_.end() ? sides_.front() : *loser;
    double value = 0;
    double best = 0;
    double time = 0;
    for (const Side& side : sides_) {
      value += side.value;
      best += side.best;
      time = std::max(time, side.time);
    }
    return Value::record({{"success", loser == sides_.end()},
                          {"outcome", nameOf(deciding.outcome)},
                          {"why", deciding.why},
                          {"line", deciding.line},
                          {"measure", measure_},
                          {"value", value},
                          {"best", best},
                          {"hindsight", hindsight_},
                          {"searches", searches_},
                          {"expanded", expanded_},
                          {"time", std::min(time, firstCapture_)}});
  }

 private:
  struct Side {
    int target;
    bool hasWon = false;
    Outcome outcome = Outcome::running;
    double value = infinity;
    double best = infinity;
    double time = infinity;
    std::string why{};
    Value line{};
  };

  Side* teamAfter(int target) {
    const auto team = std::ranges::find(sides_, target, &Side::target);
    return target >= 0 && team != sides_.end() ? &*team : nullptr;
  }

  void join(Side& side, const Stage& stage, const Agent& agent) {
    // An evader's own score grows with its success, so it cannot be summed with others.
    const bool hasScore = agent.behaviour->turn() != Turn::evading;
    const std::optional<Score> own = hasScore ? agent.behaviour->score(stage, agent).finish() : std::nullopt;
    const Score score = own.value_or(Score{.value = agent.outcomeTime});
    hindsight_ = hindsight_ || score.hindsight;
    if (measure_.empty()) measure_ = score.measure;
    const bool evades = isEvader(stage, agent);
    const bool hasWon = evades ? agent.outcome != Outcome::stopped
                               : agent.outcome == Outcome::caught || agent.outcome == Outcome::arrived;
    if (score.measure == measure_) side.best = std::min(side.best, score.best);
    if (score.measure == measure_ && hasWon) side.value = std::min(side.value, score.value);
    if (hasWon && !evades) side.time = std::min(side.time, agent.outcomeTime);
    if (evades && !hasWon) firstCapture_ = std::min(firstCapture_, agent.outcomeTime);
    if (!side.hasWon) {
      side.outcome = agent.outcome;
      side.why = agent.why;
      side.line = lineOfFailure(stage, agent);
    }
    side.hasWon = side.hasWon || hasWon;
  }

  std::vector<Side> sides_;
  std::string measure_;
  bool hindsight_ = false;
  double firstCapture_ = infinity;
  int searches_ = 0;
  std::int64_t expanded_ = 0;
};

int collisionsOf(const Stage& stage, const std::vector<int>& scored) {
  const auto isScored = [&](const Agent* agent) {
    return agent != nullptr && contains(scored, agent->index);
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
    : opening_(scene),
      running_(std::move(scene)),
      scored_(scoredAgents(opening_.stage())),
      partners_(partnersOf(opening_.stage(), scored_)) {}

Scene Trials::sceneFor(std::uint64_t seed) const {
  return shuffledScene(opening_.scene(), opening_.stage(), seed);
}

// The same for every variant, and long enough for the slowest.
double Trials::defaultUntil(const std::vector<Variant>& variants) const {
  const Stage& stage = opening_.stage();
  double slowest = infinity;
  for (const Variant& variant : variants) {
    const std::vector<Value>& agents = variant.scene.valid["agents"].items();
    for (const int index : scored_) slowest = std::min(slowest, agents[index]["speed"].number());
  }
  return std::clamp(std::ceil(3 * (stage.grid().width() + stage.grid().height()) / slowest), 60.0, 3600.0);
}

Value Trials::run(std::optional<std::uint64_t> seed, std::optional<double> until) {
  std::vector<Variant> variants = variantsOf(seed ? sceneFor(*seed) : opening_.scene());
  const int lastTick = tickAt(until.value_or(defaultUntil(variants)), "until");
  Value results = Value::list();
  for (Variant& variant : variants) {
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
  while (running_.tick() < lastTick &&
         (std::ranges::any_of(scored_, isRunning) || std::ranges::any_of(partners_, isRunning))) {
    running_.advanceTo(running_.tick() + 1, budget);
  }
  Tally tally;
  for (const int index : scored_) tally.add(stage, stage.agents()[index]);
  for (const int index : partners_) tally.addPartner(stage, stage.agents()[index]);
  return tally.record().set("collisions", collisionsOf(stage, scored_));
}

}  // namespace headoff
