#pragma once

#include <memory>
#include <vector>

#include "sim/stage.hpp"
#include "tasks/steering/avoidance.hpp"
#include "tasks/steering/currents.hpp"

namespace headoff {

// The scene's `crowds`: nameless bodies that share one flow field, and leave when they reach its goal.
class Crowds : public Cloneable<Crowds, System> {
 public:
  static SceneKey key();

  void configure(Stage& stage, const Value& value) override;
  void tick(Stage& stage) override;
  bool busy(const Stage& stage) const override;
  void draw(const Stage& stage, Overlay& overlay) const override;
  Value answer(const Stage& stage, std::string_view topic) const override;
  void addTo(Hasher& hasher) const override;

  void addMembersTo(Neighbourhood& everyone) const;

 private:
  struct Crowd {
    Value spec;
    Build build;
    std::vector<Disc> members;
    int arrived = 0;
    bool stranded = false;  // none of its members has a way to the goal
    std::shared_ptr<const Currents> currents;
    Numbers arrows;
  };

  static void refreshCurrents(Stage& stage, Crowd& crowd);
  static void advance(Stage& stage, Crowd& crowd, const Neighbourhood& everyone, int firstIndex);

  std::vector<Crowd> crowds_;
};

}  // namespace headoff
