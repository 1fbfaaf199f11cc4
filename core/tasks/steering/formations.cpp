#include "tasks/steering/formations.hpp"

#include <algorithm>

#include "sim/obstacles.hpp"
#include "tasks/steering/body_path.hpp"

namespace headoff {
namespace {

// Further members go on their own. The work of a tick grows with the square of this.
constexpr std::size_t mostInAFormation = 64;

// The share of the slowest member's speed. The rest lets members catch up, and it never stops for good.
double paceFor(double greatestLag) { return 0.8 * std::clamp(1.5 - greatestLag / 1.5, 0.15, 1.0); }

}  // namespace

void Formations::join(const Agent& agent, Cell goal, FormationShape shape, double radius) {
  const Key key{goal, shape};
  members_[agent.index] = {key, radius};
  const auto group = std::ranges::find(groups_, key, &Group::key);
  if (group == groups_.end()) {
    groups_.push_back({key});
  } else {
    group->formation.reset();
  }
}

Request<> Formations::catchUp(Stage& stage) {
  if (std::exchange(lastTick_, stage.tick()) == stage.tick() || groups_.empty()) return Done{};
  return march(stage);
}

void Formations::draw(const Stage& /*stage*/, Overlay& overlay) const {
  for (const Group& group : groups_) {
    if (group.formation) overlay.add(Form::line, Role::predicted, "Line of march", group.formation->path());
  }
}

Request<> Formations::march(Stage& stage) {
  std::erase_if(members_, [&](const auto& entry) {
    const Agent& agent = stage.agents()[entry.first];
    return !agent.running() || !agent.traits().isFreeBody ||
           agent.traits().destination != entry.second.key.goal;
  });
  for (Group& group : groups_) {
    if (!group.formation || group.terrainStamp != stage.terrain().stamp()) co_await form(stage, group);
    if (group.formation) advance(stage, group, *group.formation);
    co_await Spend{std::ssize(group.agents) * std::ssize(group.agents)};
  }
  std::erase_if(groups_, [](const Group& group) { return group.agents.empty(); });
  co_return {};
}

Request<> Formations::form(Stage& stage, Group& group) {
  std::vector<int> agents;
  std::vector<Vec> places;
  Vec middle;
  double radius = 0;
  for (const auto& [index, member] : members_) {
    if (member.key != group.key || agents.size() == mostInAFormation) continue;
    agents.push_back(index);
    places.push_back(stage.positionOf(stage.agents()[index]));
    middle = middle + (places.back() - middle) / static_cast<double>(places.size());
    radius = std::max(radius, member.radius);
  }
  group = {.key = group.key, .terrainStamp = stage.terrain().stamp()};
  if (agents.size() > 1) {
    const auto central = std::ranges::min_element(places, {}, [&](Vec at) { return distance(at, middle); });
    Agent& guide = stage.agents()[agents[central - places.begin()]];
    BodyQuestion question{.from = *central, .to = group.key.goal.centre(), .radius = radius};
    question.options.algorithm = Algorithm::theta;
    BodyPath path = co_await findBodyPath(stage, guide, std::move(question));
    if (!path.waypoints.empty()) {
      const std::vector<int> slots =
          group.formation.emplace(group.key.shape, std::move(path.waypoints), radius).assign(places);
      group.agents.resize(agents.size());
      for (std::size_t member = 0; member < agents.size(); ++member)
        group.agents[slots[member]] = agents[member];
    }
  }
  std::erase_if(members_, [&](const auto& entry) {
    return entry.second.key == group.key &&
           std::ranges::find(group.agents, entry.first) == group.agents.end();
  });
  co_return {};
}

void Formations::advance(Stage& stage, Group& group, Formation& formation) {
  const auto memberAt = [&](int index) {
    const auto entry = members_.find(index);
    return entry != members_.end() && entry->second.key == group.key ? &entry->second : nullptr;
  };
  double speed = infinity;
  double lag = 0;
  for (const int index : group.agents) {
    const Member* member = memberAt(index);
    if (member == nullptr) continue;
    const Agent& agent = stage.agents()[index];
    const Vec at = stage.positionOf(agent);
    speed = std::min(speed, agent.speed / stage.grid().tile(nearestCell(at)).cost);
    if (member->station && !member->station->isBehind(at))
      lag = std::max(lag, distance(at, member->station->slot.at));
  }
  if (speed == infinity) {
    group.agents.clear();
    return;
  }
  speed *= paceFor(lag);
  formation.advance(speed * tickSeconds);
  for (int number = 0; number < std::ssize(group.agents); ++number) {
    Member* member = memberAt(group.agents[number]);
    if (member == nullptr) continue;
    const Abilities& abilities = stage.agents()[group.agents[number]].abilities;
    const Walls walls(Mobility(gridWithout(stage, Clearing::movingObstacles), abilities));
    const Formation::Slot slot = formation.slot(number, walls);
    member->station = {slot, slot.heading * speed, formation.hasEnded()};
  }
}

}  // namespace headoff
