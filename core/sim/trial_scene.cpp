#include "sim/trial_scene.hpp"

#include <set>

namespace headoff {
namespace {

// Hands out cells, each only once.
class Placer {
 public:
  Placer(const Stage& stage, std::uint64_t seed) : stage_(stage), random_(scramble(seed)) {}

  // A cell that is connected to the agent's own, and if possible not next door to `other`.
  Cell place(const Agent& agent, Cell other) {
    constexpr int mostDraws = 2000;
    constexpr int mostCandidates = 8;
    const Grid& grid = stage_.grid();
    const Cell home = agent.settings.valid()["at"].cell();
    const Mobility mobility =
        stage_.mobilityOf(agent, std::max(1, agent.settings.valid()["task"]["size"].integer()));
    const double farEnough = (grid.width() + grid.height()) / 6.0;
    Cell best = home;
    double bestGap = -1;
    for (int draw = 0, candidates = 0; draw < mostDraws && candidates < mostCandidates; ++draw) {
      const Cell cell = grid.cellAt(random_.below(grid.width() * grid.height()));
      if (!grid.tile(cell).isOpen() || !mobility.canStand(cell) || taken_.contains(grid.indexOf(cell)))
        continue;
      if (mobility.canStand(home) && !stage_.referenceFinder().connected(home, cell, agent.abilities))
        continue;
      ++candidates;
      const double gap = distance(cell.centre(), other.centre());
      if (gap > bestGap) best = cell;
      bestGap = std::max(bestGap, gap);
      if (gap >= farEnough) break;
    }
    taken_.insert(grid.indexOf(best));
    return best;
  }

  // A node of the scene's graph. They repeat only when the graph has few.
  const Value& drawNode() {
    constexpr int mostDraws = 50;
    const std::vector<Value>& nodes = stage_.data("graph")["nodes"].items();
    int index = 0;
    for (int draw = 0; draw < mostDraws; ++draw) {
      index = random_.below(static_cast<int>(nodes.size()));
      if (takenNodes_.insert(index).second) break;
    }
    return nodes[index];
  }

  Cell placeOnGraph() {
    const Cell cell = nearestCell(drawNode()["at"].point());
    return {std::min(cell.x, stage_.grid().width() - 1), std::min(cell.y, stage_.grid().height() - 1)};
  }

  bool walksGraph(const Agent& agent) const {
    const Value& goal = agent.settings.valid()["task"]["to"];
    return !goal.isNull() && !goal.isList() && !stage_.data("graph")["nodes"].items().empty();
  }

 private:
  const Stage& stage_;
  Random random_;
  std::set<int> taken_;
  std::set<int> takenNodes_;
};

Value shuffledTask(const Agent& agent, Cell start, Placer& placer) {
  Value task = agent.settings.written()["task"];
  // Nobody is at the keys, so the player's part is played by an evader.
  if (task["type"].text() == "player") return Value::record({{"type", "flee"}});
  if (placer.walksGraph(agent)) return task.set("to", placer.drawNode()["id"]);
  if (task.has("to")) task.set("to", placer.place(agent, start));
  if (task.has("through")) {
    Value stops = Value::list();
    for (Value stop : task["through"].items()) {
      start = placer.place(agent, start);
      stops.push(stop.isRecord() ? stop.set("at", start) : Value(start));
    }
    task.set("through", stops);
  }
  return task;
}

}  // namespace

Scene shuffledScene(const Scene& scene, const Stage& opening, std::uint64_t seed) {
  constexpr Cell nowhere{-100000, -100000};
  const std::vector<Agent>& agents = opening.agents();
  Placer placer(opening, seed);
  std::vector<Cell> starts(agents.size(), nowhere);
  // Targets come first, so that their pursuers can keep a distance.
  for (const bool placesPursuers : {false, true}) {
    for (const Agent& agent : agents) {
      const Agent* target = opening.find(agent.settings.valid()["task"]["target"].text());
      if ((target != nullptr) != placesPursuers) continue;
      const Cell apartFrom = target != nullptr ? starts[target->index] : nowhere;
      const bool isOnGraph = placer.walksGraph(target != nullptr ? *target : agent);
      starts[agent.index] = isOnGraph ? placer.placeOnGraph() : placer.place(agent, apartFrom);
    }
  }
  Value cast = Value::list();
  for (const Agent& agent : agents) {
    const Cell start = starts[agent.index];
    cast.push(
        Value(agent.settings.written()).set("at", start).set("task", shuffledTask(agent, start, placer)));
  }
  Value document = scene.written;
  document.set("agents", cast).set("seed", seed).set("inputs", {});
  return readSceneOn(scene.grid, document, *scene.registry);
}

}  // namespace headoff
