#include "game/avoider.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "base/error.hpp"
#include "game/body_checks.hpp"
#include "game/disc_step.hpp"
#include "game/mesh_walls.hpp"
#include "game/nav_mesh.hpp"
#include "motion/avoidance/orca.hpp"

namespace headoff::game {

// The avoidance library's margins suit bodies of about a cell, so it is given lengths in such a unit.
struct Avoider::State {
  Disc advance(int index, Vec at, Wish wish, const std::optional<Walls>& cells);
  Disc onMesh(int index, Vec at, Wish wish, MeshWalls& walls) const;

  struct Outcome {
    Precedence precedence;
    Vec wanted;
    Vec velocity;
  };

  Bodies bodies;
  GridPlacement placement;
  const Grid* grid = nullptr;
  std::optional<MeshWalls> mesh;
  double seconds = 0;
  NeighbourGrid everyone;
  std::vector<Outcome> outcomes;
};

Disc Avoider::State::advance(int index, Vec at, Wish wish, const std::optional<Walls>& cells) {
  if (mesh) return onMesh(index, at, wish, *mesh);
  if (!cells) return stepBeside(everyone, index, wish, {}, seconds);
  // However long the frame, the walk along the walls is no longer than the map.
  wish.topSpeed = std::min(wish.topSpeed, (grid->width() + grid->height()) / seconds);
  return stepAmongCells(everyone, index, wish, *cells, seconds);
}

Disc Avoider::State::onMesh(int index, Vec at, Wish wish, MeshWalls& walls) const {
  const double scale = placement.cellSize;
  const double radius = everyone[index].radius * scale;
  const double stride = wish.topSpeed * scale * seconds;
  const MeshWalls::Surroundings near = walls.around(at, radius, radius + stride, scale);
  if (near.wayOut != Vec{}) wish.velocity = limited(near.wayOut / (scale * seconds), wish.topSpeed);
  Disc next = stepBeside(everyone, index, wish, near.walls, seconds);
  const bool mayLackWalls = near.walls.count == NearWalls::most;
  if (mayLackWalls) next.velocity = walls.cutShort(at, next.velocity * (scale * seconds)) / (scale * seconds);
  return next;
}

Avoider::Avoider(const Bodies& bodies) : state_(std::make_unique<State>()) {
  checkBodies(bodies);
  state_->bodies = bodies;
  if (bodies.radius.empty()) return;
  const double sum = std::accumulate(bodies.radius.begin(), bodies.radius.end(), 0.0);
  state_->placement = {sum / static_cast<double>(bodies.radius.size()) / DiscSettings{}.radius, {}};
}

Avoider::Avoider(const Bodies& bodies, const Grid& walls, const GridPlacement& placement) : Avoider(bodies) {
  constexpr double widestRadius = 16;
  checkPlacement(placement);
  for (const double radius : bodies.radius) {
    if (radius <= widestRadius * placement.cellSize) continue;
    refuseOverLimit("radius", "is past the limit of 16 cells. Give cellSize if lengths are not in cells.");
  }
  state_->grid = &walls;
  state_->placement = placement;
}

Avoider::Avoider(const Bodies& bodies, const navmesh::Mesh& walls, double margin) : Avoider(bodies) {
  checkNotNegative(margin, "margin");
  state_->mesh.emplace(walls, margin);
}

Avoider::Avoider(const Bodies& bodies, const NavMesh& walls)
    : Avoider(bodies, walls.ground(), walls.radius()) {}

Avoider::~Avoider() = default;

void Avoider::step(double seconds, std::span<const Vec> positions, std::span<const Vec> velocities,
                   std::span<const Vec> wanted, std::span<Vec> out) {
  State& state = *state_;
  const double scale = state.placement.cellSize;
  checkFrame(state.bodies, scale, positions, velocities, out);
  checkVectors(wanted, positions.size(), scale, "wanted");

  state.seconds = frameLength(seconds);
  state.outcomes.resize(positions.size());
  state.everyone.clear();
  for (std::size_t body = 0; body < positions.size(); ++body) {
    state.everyone.add({.at = state.placement.toCells(positions[body]),
                        .velocity = velocities[body] / scale,
                        .radius = valueFor(state.bodies.radius, body) / scale,
                        .yields = valueFor(state.bodies.maxSpeed, body) > 0,
                        .precedence = state.outcomes[body].precedence});
  }
  state.everyone.sort();

  std::optional<Walls> walls;
  if (state.grid != nullptr) walls.emplace(Mobility(*state.grid));
  for (int body = 0; body < state.everyone.size(); ++body) {
    const double topSpeed = valueFor(state.bodies.maxSpeed, body) / scale;
    const Vec velocity = limited(wanted[body] / scale, topSpeed);
    const Wish wish{.velocity = velocity, .topSpeed = topSpeed, .isResting = velocity == Vec{}};
    const Disc next = topSpeed > 0 ? state.advance(body, positions[body], wish, walls) : Disc{};
    state.outcomes[body] = {next.precedence, wanted[body], next.velocity * scale};
    out[body] = next.velocity * scale;
  }
}

AvoiderReason Avoider::explain(int body) const {
  const State& state = *state_;
  if (body < 0 || body >= state.everyone.size())
    refuse("body", "must be the index of a body of the last step.");
  const State::Outcome& outcome = state.outcomes[body];
  AvoiderReason reason{state.placement.fromCells(state.everyone[body].at), outcome.wanted, outcome.velocity};
  const double topSpeed = valueFor(state.bodies.maxSpeed, body) / state.placement.cellSize;
  for (const Disc* other : state.everyone.ahead(body, topSpeed, orcaHorizon, state.seconds)) {
    reason.neighbours.push_back(static_cast<int>(other - &state.everyone[0]));
    reason.places.push_back(state.placement.fromCells(other->at));
  }
  return reason;
}

}  // namespace headoff::game
