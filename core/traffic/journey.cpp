#include "traffic/journey.hpp"

#include <algorithm>

namespace headoff {

bool Manoeuvre::waits() const {
  if (kind != Kind::valuation) return kind == Kind::wait || kind == Kind::holdBack;
  const auto goesRound = [](const Choice& choice) {
    return choice.chosen && choice.kind == Choice::Kind::goRound;
  };
  return std::ranges::none_of(choices, goesRound);
}

bool Journey::isOvertakingAt(double time) const {
  return std::ranges::any_of(manoeuvres, [&](const Manoeuvre& each) {
    const bool isChosen =
        each.kind == Manoeuvre::Kind::overtake && time + timeTolerance >= each.blockedAt.time;
    return isChosen && time + timeTolerance < each.where.time + each.seconds;
  });
}

const Manoeuvre* Journey::manoeuvreAt(double time) const {
  const Manoeuvre* found = manoeuvres.empty() ? nullptr : &manoeuvres.front();
  for (const Manoeuvre& each : manoeuvres) {
    if (each.kind == Manoeuvre::Kind::overtake && time + timeTolerance >= each.blockedAt.time) {
      return isOvertakingAt(time) ? &each : nullptr;
    }
    if (each.where.time <= time + timeTolerance) found = &each;
  }
  return found;
}

}  // namespace headoff
