#include "game/lead.hpp"

#include "game/checks.hpp"
#include "pursuit/prediction.hpp"

namespace headoff::game {

std::optional<Meeting> lead(Vec from, double speed, Vec target, Vec velocity) {
  checkVector(from, "from");
  checkNotNegative(speed, "speed");
  checkVector(target, "target.at");
  checkVector(velocity, "target.velocity");
  const std::optional<double> time = closingTime(target - from, velocity, speed);
  if (!time) return std::nullopt;
  return Meeting{*time, target + velocity * *time};
}

}  // namespace headoff::game
