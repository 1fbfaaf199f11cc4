#include "tasks/steering/aimed_body.hpp"

#include "tasks/steering/discs.hpp"
#include "tasks/steering/steered_body.hpp"

namespace headoff {
namespace {

class AimedBody : public Cloneable<AimedBody, FreeMover> {
 public:
  explicit AimedBody(const Value& task)
      : disc_(readDiscSettings(task)),
        mover_(readSteeringMode(task), disc_, {.algorithm = Algorithm::theta}) {}

  bool yields() const override { return disc_.yields(); }

  Request<Next> headFor(Stage& stage, Agent& self, Vec aim, int target) override {
    mover_.renewPatienceIfAstir(stage.positionOf(self), aim);
    return mover_.step(stage, self, {.goal = aim, .goalMoves = true, .ignored = target});
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    mover_.draw(stage, self, overlay);
  }

 private:
  DiscSettings disc_;
  BodyMover mover_;
};

}  // namespace

std::unique_ptr<FreeMover> makeAimedBody(const Value& task) { return std::make_unique<AimedBody>(task); }

}  // namespace headoff
