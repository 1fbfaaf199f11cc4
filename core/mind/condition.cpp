#include "mind/condition.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace headoff {
namespace {

bool holdsUnnegated(const Condition& condition, const Blackboard& board) {
  using enum Condition::Kind;
  const double threshold = condition.threshold;
  switch (condition.kind) {
    case sees:
      return board.senses.sees;
    case hears:
      return board.senses.hears;
    case senses:
      return board.senses.seesOrHears();
    case knows:
      return board.senses.lastKnown.has_value();
    case aware:
      return hasLasted(board.awareFor(), threshold);
    case lost:
      return hasLasted(board.unsensedFor(), threshold);
    case clearShot:
      return board.hasClearLine && board.targetDistance <= threshold;
    case near:
      return board.targetDistance <= threshold;
    case at:
      return distance(board.position, condition.place) <= threshold;
    case hurt:
      return board.health < threshold;
    case hit:
      return !hasLasted(board.unhitFor(), threshold);
    case timer:
      return hasLasted(board.stateAge(), threshold);
    case clock:
      return hasLasted(board.mindAge(), threshold);
    case chance:
      return condition.draw(board) < threshold;
    case done:
      return board.latestAction == Status::success;
    case failed:
      return board.latestAction == Status::failure;
    case always:
      break;
  }
  return true;
}

}  // namespace

bool Condition::holds(const Blackboard& board) const { return holdsUnnegated(*this, board) != negated; }

double Condition::draw(const Blackboard& board) const {
  const double round = std::floor(board.now / every + ageTolerance);
  Hasher hasher = board.seed;
  hasher.addInteger(serial).addNumber(round);
  return Random(hasher.value()).fraction();
}

bool allHold(std::span<const Condition> conditions, const Blackboard& board) {
  return std::all_of(conditions.begin(), conditions.end(),
                     [&](const Condition& condition) { return condition.holds(board); });
}

}  // namespace headoff
