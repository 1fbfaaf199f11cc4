#pragma once

#include <map>
#include <optional>
#include <vector>

#include "motion/steering/formation.hpp"
#include "sim/stage.hpp"

namespace headoff {

// Steered agents with one goal and one `formation` march together. This moves their slots.
class Formations : public Cloneable<Formations, System> {
 public:
  // Where a member should be.
  struct Station {
    Formation::Slot slot;
    Vec velocity;
    bool isFinal = false;

    // A member that is ahead of its slot waits for it, and does not walk back.
    bool isBehind(Vec at) const { return !isFinal && dot(slot.at - at, slot.heading) < -0.5; }
  };

  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  Request<> catchUp(Stage& stage) override;
  void draw(const Stage& stage, Overlay& overlay) const override;

  // Its group forms anew before the next tick.
  void join(const Agent& agent, Cell goal, FormationShape shape, double radius);
  void leave(const Agent& agent) { members_.erase(agent.index); }
  // False also once it has turned out to be alone, or to have no path.
  bool has(const Agent& agent) const { return members_.contains(agent.index); }
  // Nothing until its group has formed.
  std::optional<Station> stationOf(const Agent& agent) const { return members_.at(agent.index).station; }

 private:
  struct Key {
    Cell goal;
    FormationShape shape;
    bool operator==(const Key&) const = default;
  };
  struct Member {
    Key key;
    double radius;
    std::optional<Station> station;
  };
  struct Group {
    Key key;
    std::optional<Formation> formation;  // nothing until it has formed
    std::vector<int> agents;             // by slot
    std::uint64_t terrainStamp = 0;
  };

  Request<> march(Stage& stage);
  Request<> form(Stage& stage, Group& group);
  void advance(Stage& stage, Group& group, Formation& formation);

  std::map<int, Member> members_;  // by agent
  std::vector<Group> groups_;
  int lastTick_ = 0;
};

}  // namespace headoff
