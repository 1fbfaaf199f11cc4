#include "game/pack.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "game/body_checks.hpp"
#include "game/disc_step.hpp"
#include "game/pursuer.hpp"

namespace headoff::game {
namespace {

PackSettings checkedPackSettings(const Grid& grid, const PackSettings& settings) {
  checkPlacement(settings.placement);
  checkBodies(settings.bodies);
  checkPositive(settings.reach.value_or(1), "reach");
  checkNotNegative(settings.leadSeconds, "leadSeconds");
  checkSearchOptions({.abilities = settings.abilities});
  if (settings.budget < 1) refuse("budget", "must be a whole number of nodes, from 1 up.");
  for (const double radius : settings.bodies.radius) {
    if (2 * radius <= settings.placement.cellSize) continue;
    refuseOverLimit("radius", "is past the limit of half a cell. Give cellSize if lengths are not in cells.");
  }
  if (grid.rules().moves == 8 && grid.rules().corners != Corners::never) {
    refuse("map", "must have corners: \"never\", since a body with a radius cannot cut one.");
  }
  return settings;
}

}  // namespace

struct Pack::State {
  State(const Grid& map, const PackSettings& chosen)
      : grid(map), settings(checkedPackSettings(map, chosen)), search(map, chosen.abilities) {}

  void resize(std::size_t count);
  void gather(std::span<const Vec> positions, std::span<const Vec> velocities);
  StraightCourse foresee(const StraightWays& ways, const PackTarget& target) const;
  void perceive(const PackFrame& frame);
  bool beginNextSearch(const PackFrame& frame);
  void plan(const PackFrame& frame);
  void move(const PackFrame& frame, std::span<Vec> out);

  const Grid& grid;
  PackSettings settings;
  std::uint64_t stamp = grid.stamp();
  std::vector<PackPursuer> pursuers;
  std::vector<Precedence> precedences;
  NeighbourGrid everyone;

  MeetingSearch search;
  std::size_t turn = 0;  // whose search is under way, or was the last
  bool isSearching = false;

  std::vector<int> caught;
  Budget expanded = 0;
};

void Pack::State::resize(std::size_t count) {
  constexpr double goldenRatio = 0.6180339887498949;
  while (pursuers.size() > count) pursuers.pop_back();
  while (pursuers.size() < count) {
    const double turns = goldenRatio * static_cast<double>(pursuers.size());
    pursuers.emplace_back(turns - std::floor(turns));
  }
  precedences.resize(count);
  if (turn >= count) isSearching = false;
}

void Pack::State::gather(std::span<const Vec> positions, std::span<const Vec> velocities) {
  const GridPlacement& placement = settings.placement;
  everyone.clear();
  for (std::size_t index = 0; index < positions.size(); ++index) {
    everyone.add({.at = placement.toCells(positions[index]),
                  .velocity = velocities[index] / placement.cellSize,
                  .radius = valueFor(settings.bodies.radius, index) / placement.cellSize,
                  .yields = valueFor(settings.bodies.maxSpeed, index) > 0,
                  .precedence = precedences[index]});
  }
  everyone.sort();
}

StraightCourse Pack::State::foresee(const StraightWays& ways, const PackTarget& target) const {
  const GridPlacement& placement = settings.placement;
  const Vec at = placement.toCells(target.at);
  const Vec onMap{std::clamp(at.x, -0.49, grid.width() - 0.51),
                  std::clamp(at.y, -0.49, grid.height() - 0.51)};
  if (distance(at, onMap) > 0.5) return {at, {}, 0};
  return StraightCourse::foresee(ways, onMap, target.velocity / placement.cellSize, settings.leadSeconds);
}

void Pack::State::perceive(const PackFrame& frame) {
  const bool wasEdited = std::exchange(stamp, grid.stamp()) != grid.stamp();
  caught.clear();
  for (int index = 0; index < everyone.size(); ++index) {
    PackPursuer& pursuer = pursuers[index];
    if (wasEdited) pursuer.noteEdit();
    const double maxSpeed = valueFor(settings.bodies.maxSpeed, index) / settings.placement.cellSize;
    pursuer.perceive(frame, everyone[index], maxSpeed);
    if (pursuer.hasCaught()) caught.push_back(index);
  }
}

// They take turns, so that none waits for ever.
bool Pack::State::beginNextSearch(const PackFrame& frame) {
  for (std::size_t asked = 0; asked < pursuers.size(); ++asked) {
    turn = (turn + 1) % pursuers.size();
    if (!pursuers[turn].wantsPlan()) continue;
    pursuers[turn].beginSearch(frame, search);
    return true;
  }
  return false;
}

void Pack::State::plan(const PackFrame& frame) {
  Budget budget = settings.budget;
  while (budget > 0 && (isSearching || beginNextSearch(frame))) {
    isSearching = !search.advance(budget);
    if (!isSearching) pursuers[turn].follow(frame, search);
  }
  expanded = settings.budget - budget;
}

void Pack::State::move(const PackFrame& frame, std::span<Vec> out) {
  for (int index = 0; index < everyone.size(); ++index) {
    out[index] = {};
    if (!everyone[index].yields) continue;
    const Disc next =
        stepAmongCells(everyone, index, pursuers[index].wish(frame), frame.ways.walls(), frame.seconds);
    precedences[index] = next.precedence;
    out[index] = next.velocity * settings.placement.cellSize;
  }
}

Pack::Pack(const Grid& grid, const PackSettings& settings)
    : state_(std::make_unique<State>(grid, settings)) {}
Pack::~Pack() = default;

void Pack::step(double seconds, std::span<const Vec> positions, std::span<const Vec> velocities,
                const PackTarget& target, std::span<Vec> out) {
  State& state = *state_;
  const double cellSize = state.settings.placement.cellSize;
  seconds = frameLength(seconds);
  checkFrame(state.settings.bodies, cellSize, positions, velocities, out);
  checkScaled(target.at, cellSize, "target.at");
  checkScaled(target.velocity, cellSize, "target.velocity");

  const StraightWays ways(Mobility(state.grid, state.settings.abilities));
  const PackFrame frame{state.grid, ways, state.foresee(ways, target),
                        state.settings.reach.value_or(cellSize) / cellSize, seconds};
  state.resize(positions.size());
  state.gather(positions, velocities);
  state.perceive(frame);
  state.plan(frame);
  state.move(frame, out);
}

std::span<const int> Pack::caught() const { return state_->caught; }
std::int64_t Pack::expanded() const { return state_->expanded; }

PursuerPlan Pack::explain(int pursuer) const {
  if (pursuer < 0 || pursuer >= std::ssize(state_->pursuers)) {
    refuse("pursuer", "must be the index of a pursuer of the last step.");
  }
  const GridPlacement& placement = state_->settings.placement;
  PursuerPlan plan = state_->pursuers[pursuer].plan();
  plan.aim = placement.fromCells(plan.aim);
  for (Vec& point : plan.path) point = placement.fromCells(point);
  return plan;
}

}  // namespace headoff::game
