// wasm/engine/avoidance.ts, pack.ts and prober.ts are the other halves of these classes.
#include "../callback.hpp"
#include "../grid.hpp"
#include "../mesh.hpp"
#include "game/avoider.hpp"
#include "game/pack.hpp"
#include "game/ray_prober.hpp"
#include "numbers.hpp"

namespace headoff::wasm {
namespace {

// Braces evaluate their parts in order.
game::Bodies readBodies(Arguments& arguments) { return {arguments.numbers(), arguments.numbers()}; }
game::GridPlacement readPlacement(Arguments& arguments) { return {arguments.number(), arguments.vec()}; }

class AvoiderHandle {
 public:
  void attach(const emscripten::val& map) {
    enum class Kind { none, grid, mesh };
    guarded([&] {
      Arguments arguments;
      const auto kind = static_cast<Kind>(arguments.integer());
      const game::Bodies bodies = readBodies(arguments);
      if (kind == Kind::grid) {
        avoider_ = std::make_unique<game::Avoider>(bodies, *partsOf(map).grid, readPlacement(arguments));
      } else if (kind == Kind::mesh) {
        const MeshHandle& mesh = map.as<MeshHandle&>();
        avoider_ = std::make_unique<game::Avoider>(bodies, mesh.mesh(), mesh.radius());
      } else {
        avoider_ = std::make_unique<game::Avoider>(bodies);
      }
    });
  }

  emscripten::val step() {
    return guarded([&] {
      Arguments arguments;
      const double seconds = arguments.number();
      const std::vector<Vec> positions = arguments.vecs();
      const std::vector<Vec> velocities = arguments.vecs();
      std::vector<Vec> wanted = arguments.vecs();
      avoider_->step(seconds, positions, velocities, wanted, wanted);
      return Answer().add(wanted).view();
    });
  }

  emscripten::val explain() const {
    return guarded([&] {
      const game::AvoiderReason reason = avoider_->explain(Arguments().integer());
      Answer answer;
      answer.add(reason.at).add(reason.wanted).add(reason.velocity);
      return answer.add(reason.neighbours).add(reason.places).view();
    });
  }

 private:
  std::unique_ptr<game::Avoider> avoider_;
};

class PackHandle {
 public:
  void attach(const emscripten::val& grid) {
    guarded([&] {
      Arguments arguments;
      const game::PackSettings settings{readBodies(arguments), readPlacement(arguments),
                                        arguments.optional(),  arguments.number(),
                                        arguments.integer(),   arguments.abilities()};
      pack_ = std::make_unique<game::Pack>(*partsOf(grid).grid, settings);
    });
  }

  emscripten::val step() {
    return guarded([&] {
      Arguments arguments;
      const double seconds = arguments.number();
      const game::PackTarget target{arguments.vec(), arguments.vec()};
      const std::vector<Vec> positions = arguments.vecs();
      std::vector<Vec> velocities = arguments.vecs();
      pack_->step(seconds, positions, velocities, target, velocities);
      return Answer().add(velocities).add(static_cast<double>(pack_->expanded())).add(pack_->caught()).view();
    });
  }

  emscripten::val explain() const {
    return guarded([&] {
      const game::PursuerPlan plan = pack_->explain(Arguments().integer());
      return Answer().add(static_cast<int>(plan.state)).add(plan.aim).add(plan.lead).add(plan.path).view();
    });
  }

 private:
  std::unique_ptr<game::Pack> pack_;
};

// The facade gives 1 for a segment that is clear.
std::optional<double> castOnHost(Vec from, Vec to, double height) {
  return callBack(from.x, from.y, to.x, to.y, height);
}

class ProberHandle {
 public:
  void attach(const emscripten::val& /*map*/) {
    guarded([&] {
      Arguments arguments;
      const game::RayProberSettings settings{arguments.number(),   arguments.number(),
                                             arguments.optional(), arguments.optional(),
                                             arguments.optional(), arguments.abilities()};
      prober_ = std::make_unique<game::RayProber>(settings, castOnHost);
    });
  }

  emscripten::val step() {
    return guarded([&] {
      Arguments arguments;
      const double seconds = arguments.number();
      const Vec at = arguments.vec();
      const game::ProberMove move = prober_->update(seconds, at, arguments.vec());
      Answer answer;
      return answer.add(move.velocity)
          .add(static_cast<int>(move.action))
          .add(move.feet)
          .add(move.sidestep)
          .view();
    });
  }

  emscripten::val explain() const {
    return guarded([&] {
      const game::ProberShapes shapes = prober_->explain();
      return Answer().add(shapes.wayRound).add(shapes.hits).add(shapes.misses).view();
    });
  }

 private:
  std::unique_ptr<game::RayProber> prober_;
};

template <class Mover>
void bindMover(const char* name) {
  emscripten::class_<Mover>(name)
      .template constructor<>()
      .function("attach", &Mover::attach)
      .function("step", &Mover::step)
      .function("explain", &Mover::explain);
}

}  // namespace

EMSCRIPTEN_BINDINGS(movers) {
  bindMover<AvoiderHandle>("AvoiderHandle");
  bindMover<PackHandle>("PackHandle");
  bindMover<ProberHandle>("ProberHandle");
}

}  // namespace headoff::wasm
