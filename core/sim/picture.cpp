#include "sim/picture.hpp"

namespace headoff {
namespace {

// Past this many, plans are a tangle that only slows the page.
constexpr std::size_t mostAgentsDrawn = 200;

}  // namespace

Overlay drawStage(const Stage& stage, const Agent* selected) {
  Overlay overlay;
  for (const Cloned<System>& system : stage.systems()) {
    overlay.setOwner(-1);
    if (system) system->draw(stage, overlay);
  }
  for (const Agent& agent : stage.agents()) {
    if (stage.agents().size() > mostAgentsDrawn && &agent != selected) continue;
    overlay.setOwner(agent.index);
    if (!agent.removed) agent.behaviour->draw(stage, agent, overlay);
  }
  return overlay;
}

}  // namespace headoff
