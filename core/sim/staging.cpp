#include "sim/staging.hpp"

#include "base/text.hpp"
#include "scene/edits.hpp"
#include "scene/schema.hpp"

namespace headoff {
namespace {

void startTask(Agent& agent, double now) {
  agent.outcome = Outcome::running;
  agent.outcomeTime = infinity;
  agent.taskOutcome = Outcome::running;
  agent.taskEndedAt = infinity;
  agent.wasCaught = false;
  agent.wasHalted = false;
  agent.announced = false;
  agent.next = Next::at(now);
  agent.thoughtsThen = 0;
}

void takeSpec(Agent& agent, const Value& written, const Value& spec, const Registry& registry) {
  agent.settings = AgentSettings(written, spec);
  agent.speed = spec["speed"].number();
  agent.abilities = readModeLevels(spec["abilities"]);
  agent.behaviour = makeBehaviour(registry, spec["task"]);
  agent.pose = {.facing = agent.pose.facing};
}

void addAgent(World& world, const Value& written, const Value& spec, const Registry& registry) {
  Agent& agent = world.agents.emplace_back();
  agent.index = static_cast<int>(world.agents.size()) - 1;
  agent.id = spec["id"].text();
  agent.random = Random(Hasher().addInteger(world.seed).addText(agent.id).value());
  takeSpec(agent, written, spec, registry);
  const Waypoint start{spec["at"].point(), world.now};
  agent.plan = Route({start});
  agent.track.jumpTo(start);
  startTask(agent, world.now);
}

// Inputs were checked when they were read, so this only fills in defaults.
Context lenientContext(const Stage& stage, const Scene& scene) {
  return {stage.grid().width(), stage.grid().height(), {}, scene.written};
}

Value specOf(const Value& written, const Stage& stage, const Scene& scene) {
  return validateRecord(written, agentParams(stage.registry()), "agent", lenientContext(stage, scene));
}

void retry(StageControl& stage, Agent& agent) {
  if (agent.wasCaught || !agent.behaviour->carriesOnWhenMoved(stage)) {
    agent.behaviour = makeBehaviour(stage.registry(), agent.settings.valid()["task"]);
  }
  startTask(agent, stage.now());
}

void standAt(StageControl& stage, Agent& agent, Vec at) {
  agent.track.close(agent.plan, stage.now());
  agent.plan = Route({{at, stage.now()}});
  ++agent.planVersion;
  agent.track.jumpTo({at, stage.now()});
}

// Moving either side of a finished chase starts it again.
void resumeChases(StageControl& stage, Agent& moved) {
  Agent* target = stage.find(moved.traits().subject());
  if (target != nullptr && target->wasCaught && !target->removed) retry(stage, *target);
  for (Agent& other : stage.agents()) {
    if (!other.running() && !other.removed && other.traits().subject() == moved.id) retry(stage, other);
  }
}

void retryFailedTasks(StageControl& stage) {
  for (Agent& agent : stage.agents()) {
    const Agent* target = stage.find(agent.traits().subject());
    const bool chaseIsOpen = target != nullptr && stage.isPresent(*target) && !target->wasCaught;
    const bool failed =
        agent.outcome == Outcome::noPath || agent.outcome == Outcome::stuck || agent.wasHalted;
    if (!agent.removed && (failed || (agent.outcome == Outcome::missed && chaseIsOpen))) retry(stage, agent);
  }
}

void place(StageControl& stage, Agent& agent, Cell at) {
  agent.wasCaught = false;  // unlike a chase that restarts, it carries on with its task from here
  if (!stage.isPresent(agent))
    agent.behaviour = makeBehaviour(stage.registry(), agent.settings.valid()["task"]);
  retry(stage, agent);
  standAt(stage, agent, at.centre());
  resumeChases(stage, agent);
}

void change(StageControl& stage, Agent& agent, const Value& input, const Scene& scene) {
  const Value written = changedAgent(agent.settings.written(), input);
  const bool sameTask = written["task"] == agent.settings.written()["task"] && agent.running();
  Cloned<Behaviour> present = std::move(agent.behaviour);
  // A probing body that is on a ledge or a crate stays there.
  const bool staysABox =
      agent.pose.isBox && written["task"]["type"] == agent.settings.written()["task"]["type"];
  const Pose pose = agent.pose;
  takeSpec(agent, written, specOf(written, stage, scene), stage.registry());
  if (staysABox) agent.pose = pose;
  if (sameTask && present->carriesOnWhenMoved(stage)) agent.behaviour = std::move(present);
  if (!stage.isPresent(agent)) standAt(stage, agent, stage.positionOf(agent));
  stage.follow(agent, Route({agent.plan.nextStop(stage.now())}));
  if (input["fields"].has("at")) standAt(stage, agent, input["fields"]["at"].point());
  startTask(agent, stage.now());
  resumeChases(stage, agent);
}

void remove(StageControl& stage, Agent& agent) {
  const Waypoint last{stage.positionOf(agent), stage.now()};
  if (stage.isPresent(agent)) stage.follow(agent, Route({last}, Ending::vanish));
  // Now, so that its track is the same whether or not the clock goes on.
  if (agent.plan.endTime() == stage.now()) agent.track.close(agent.plan, stage.now());
  agent.removed = true;
  if (agent.running())
    stage.finish(agent, Outcome::stopped, say("Is removed from the scene at {} s.", stage.now()));
}

void add(StageControl& stage, const Value& written, const Scene& scene) {
  World& world = stage.world();
  addAgent(world, written, specOf(written, stage, scene), stage.registry());
  auto ids = std::make_shared<IndexOfId>(*world.indexOfId);
  (*ids)[world.agents.back().id] = world.agents.back().index;
  world.indexOfId = std::move(ids);
}

void tellKey(StageControl& stage, const Value& input, const Scene& scene) {
  const int index = indexOfKey(stage.registry(), input["key"].text());
  const SceneKey& key = stage.registry().keys[index];
  const bool replaces = input["type"].text() == "put";
  const Value value =
      validate(input["value"], paramOfEdit(key, input), "value", lenientContext(stage, scene));
  if (replaces) stage.world().data.set(key.param.name, value);
  System* system = stage.world().systems[index].get();
  if (system == nullptr) return;
  if (replaces) {
    system->configure(stage, value);
  } else {
    system->signal(stage, value);
  }
}

}  // namespace

World openingWorld(const Scene& scene) {
  World world{.terrain = scene.grid, .grid = scene.grid, .data = scene.valid};
  world.seed = static_cast<std::uint64_t>(scene.valid["seed"].number());
  const std::vector<Value>& specs = scene.valid["agents"].items();
  auto ids = std::make_shared<IndexOfId>();
  world.agents.reserve(specs.size());
  for (std::size_t index = 0; index < specs.size(); ++index) {
    addAgent(world, scene.written["agents"].items()[index], specs[index], *scene.registry);
    (*ids)[world.agents.back().id] = static_cast<int>(index);
  }
  world.indexOfId = std::move(ids);
  for (const SceneKey& key : scene.registry->keys)
    world.systems.emplace_back(key.make ? key.make() : nullptr);
  for (const auto& make : scene.registry->systems) world.systems.emplace_back(make());
  return world;
}

void configureSystems(StageControl& stage) {
  for (std::size_t index = 0; index < stage.registry().keys.size(); ++index) {
    const Cloned<System>& system = stage.world().systems[index];
    if (system) system->configure(stage, stage.data(stage.registry().keys[index].param.name));
  }
}

void applyInput(StageControl& stage, const Value& input, const Scene& scene) {
  const std::string& type = input["type"].text();
  Agent* agent = stage.find((type == "add" ? input["agent"]["id"] : input["agent"]).text());
  if (type == "paint") {
    for (const Value& cell : input["cells"].items()) stage.paint(cell.cell(), input["tile"].text()[0]);
  } else if (type == "put" || type == "signal") {
    tellKey(stage, input, scene);
  } else if (agent == nullptr || agent->removed) {
    if (type != "add") return;
    add(stage, input["agent"], scene);
  } else if (type == "steer") {
    agent->heldDirection = input["direction"].cell();
    stage.wake(*agent);
    return;
  } else if (type == "place") {
    place(stage, *agent, input["at"].cell());
  } else if (type == "change") {
    change(stage, *agent, input, scene);
  } else if (type == "remove") {
    remove(stage, *agent);
  }
  stage.world().isHalted = false;
  retryFailedTasks(stage);
  stage.disturb();
}

}  // namespace headoff
