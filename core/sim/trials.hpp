#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/comparison.hpp"
#include "sim/simulation.hpp"
#include "sim/stage.hpp"

namespace headoff {

// Runs a scene's comparison from seeded starts. A trial depends only on the scene and its seed.
class Trials {
 public:
  // Throws when the scene has nobody to score.
  explicit Trials(Scene scene);

  Scene sceneFor(std::uint64_t seed) const;
  // One record for each variant. A run is cut off at `until`, or by default after time to cross the map a few
  // times.
  // Without a seed, the scene is played as it is written.
  Value run(std::optional<std::uint64_t> seed, std::optional<double> until = std::nullopt);

 private:
  Value runVariant(Scene scene, int lastTick);
  double defaultUntil(const std::vector<Variant>& variants) const;

  Simulation opening_;
  Simulation running_;  // reused, so that searches learn the map only once
  std::vector<int> scored_;
  std::vector<int> partners_;
};

}  // namespace headoff
