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

}  // namespace headoff
