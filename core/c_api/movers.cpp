#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"
#include "game/avoider.hpp"
#include "game/pack.hpp"
#include "game/ray_prober.hpp"

using namespace headoff;
using namespace headoff::c;

namespace {

static_assert(HEADOFF_CAUGHT == static_cast<int>(game::PursuerState::caught));
static_assert(HEADOFF_STUCK == static_cast<int>(game::ProberAction::stuck));

// A mover, which keeps its map alive.
template <class Mover>
struct MoverObject : Object {
  template <class... Arguments>
  explicit MoverObject(std::shared_ptr<Object> walls, const Arguments&... arguments)
      : map(std::move(walls)), mover(arguments...) {}

  std::shared_ptr<Object> map;
  Mover mover;
};
using AvoiderObject = MoverObject<game::Avoider>;
using PackObject = MoverObject<game::Pack>;
using ProberObject = MoverObject<game::RayProber>;

game::Bodies readBodies(const HeadoffBodies& given) {
  const auto oneOrEach = [&](double one, const double* each, const char* field) {
    return each != nullptr ? readList(each, given.count, field) : std::vector{one};
  };
  return {oneOrEach(given.radius, given.radii, "radii"),
          oneOrEach(given.max_speed, given.max_speeds, "max_speeds")};
}

game::GridPlacement readPlacement(const HeadoffBodies& given) {
  return {given.cell_size, fromC(given.origin)};
}

std::shared_ptr<AvoiderObject> avoiderOn(HeadoffHandle map, const HeadoffBodies& given) {
  const game::Bodies bodies = readBodies(given);
  if (map == 0) return std::make_shared<AvoiderObject>(nullptr, bodies);
  if (const auto ground = asMesh(map)) return std::make_shared<AvoiderObject>(ground, bodies, ground->mesh);
  const auto cells = live<GridObject>(map, "map");
  return std::make_shared<AvoiderObject>(cells, bodies, cells->grid, readPlacement(given));
}

}  // namespace

HeadoffBodies headoff_default_bodies(void) {
  const game::GridPlacement inCells;
  return {.radius = 0.4, .max_speed = 4, .cell_size = inCells.cellSize, .origin = toC(inCells.origin)};
}

HeadoffStatus headoff_avoidance_create(HeadoffHandle map, const HeadoffBodies* bodies,
                                       HeadoffHandle* avoidance) {
  return guarded(
      [&] { publish(avoiderOn(map, bodies != nullptr ? *bodies : headoff_default_bodies()), avoidance); });
}

HeadoffStatus headoff_avoidance_step(HeadoffHandle avoidance, double dt, int32_t count,
                                     const HeadoffVec* positions, const HeadoffVec* velocities,
                                     const HeadoffVec* wanted, HeadoffVec* out) {
  return guarded([&] {
    const auto own = live<AvoiderObject>(avoidance, "avoidance");
    std::vector<Vec> safe = readList(wanted, count, "wanted");
    own->mover.step(dt, readList(positions, count, "positions"), readList(velocities, count, "velocities"),
                    safe, safe);
    writeList(safe, out, count);
  });
}

HeadoffPackOptions headoff_default_pack_options(void) {
  const game::PackSettings usual;
  return {headoff_default_bodies(), leftOut, usual.leadSeconds, usual.budget, noAbilities};
}

HeadoffStatus headoff_pack_create(HeadoffHandle grid, const HeadoffPackOptions* options,
                                  HeadoffHandle* pack) {
  return guarded([&] {
    const auto map = live<GridObject>(grid, "grid");
    const HeadoffPackOptions given = options != nullptr ? *options : headoff_default_pack_options();
    const game::PackSettings settings{readBodies(given.bodies),
                                      readPlacement(given.bodies),
                                      unlessLeftOut(given.reach),
                                      given.lead_seconds,
                                      given.budget,
                                      fromC(given.abilities)};
    publish(std::make_shared<PackObject>(map, map->grid, settings), pack);
  });
}

HeadoffStatus headoff_pack_step(HeadoffHandle pack, double dt, int32_t count, const HeadoffVec* positions,
                                const HeadoffVec* velocities, HeadoffVec target, HeadoffVec targetVelocity,
                                HeadoffVec* out, int32_t* caught) {
  return guarded([&] {
    const auto own = live<PackObject>(pack, "pack");
    std::vector<Vec> next = readList(velocities, count, "velocities");
    own->mover.step(dt, readList(positions, count, "positions"), next, {fromC(target), fromC(targetVelocity)},
                    next);
    writeList(next, out, count);
    if (caught == nullptr) return;
    std::fill_n(caught, count, 0);
    for (const int pursuer : own->mover.caught()) caught[pursuer] = 1;
  });
}

HeadoffStatus headoff_pack_explain(HeadoffHandle pack, int32_t pursuer, HeadoffPlan* plan,
                                   HeadoffVec* waypoints, int32_t capacity) {
  return guarded([&] {
    const game::PursuerPlan own = live<PackObject>(pack, "pack")->mover.explain(pursuer);
    put(plan, {static_cast<int>(own.state), static_cast<int>(own.path.size()), own.lead, toC(own.aim)});
    writeList(own.path, waypoints, capacity);
  });
}

HeadoffProberOptions headoff_default_prober_options(void) {
  const game::RayProberSettings usual;
  return {usual.speed, usual.width, leftOut, leftOut, leftOut, noAbilities, nullptr, nullptr};
}

HeadoffStatus headoff_prober_create(const HeadoffProberOptions* options, HeadoffHandle* prober) {
  return guarded([&] {
    if (options == nullptr || options->cast == nullptr) refuse("options.cast", "must be a function.");
    const HeadoffProberOptions given = *options;
    const game::RayProberSettings settings{given.speed,
                                           given.width,
                                           unlessLeftOut(given.height),
                                           unlessLeftOut(given.crouched),
                                           unlessLeftOut(given.jump),
                                           fromC(given.abilities)};
    const game::Cast cast = [given](Vec from, Vec to, double height) {
      return given.cast(given.context, toC(from), toC(to), height);
    };
    publish(std::make_shared<ProberObject>(nullptr, settings, cast), prober);
  });
}

HeadoffStatus headoff_prober_update(HeadoffHandle prober, double dt, HeadoffVec at, HeadoffVec goal,
                                    HeadoffMove* move) {
  return guarded([&] {
    const auto own = idle<ProberObject>(prober, "prober");
    const CallingBack calling(*own);
    const game::ProberMove next = own->mover.update(dt, fromC(at), fromC(goal));
    put(move, {toC(next.velocity), next.feet, static_cast<int>(next.action)});
  });
}
