#pragma once

#include <memory>
#include <vector>

#include "motion/crowd/crowd.hpp"
#include "motion/crowd/placement.hpp"
#include "sim/stage.hpp"

namespace headoff {

// The scene's `crowds`: nameless bodies that share one flow field, and leave when they reach its goal.
class Crowds : public Cloneable<Crowds, System> {
 public:
  static SceneKey key();

  void configure(Stage& stage, const Value& value) override;
  Request<> catchUp(Stage& stage) override;
  void tick(Stage& stage) override;
  bool busy(const Stage& stage) const override;
  void draw(const Stage& stage, Overlay& overlay) const override;
  Value answer(const Stage& stage, std::string_view topic) const override;
  void addTo(Hasher& hasher) const override;

  void addMembersTo(NeighbourGrid& everyone) const;

 private:
  struct Entry {
    Placement placement;
    Cell goal;
    Crowd crowd;
    bool hasSetOut = false;
    std::shared_ptr<const HeadingField> field;  // complete, or null until it has set out
    Numbers arrows;
    Outcome outcome = Outcome::running;  // noPath only for as long as its field holds
    double outcomeTime = infinity;
    std::string why;

    bool hasCurrentField(const Grid& grid) const;
  };

  bool needsField(const Stage& stage, const Entry& entry) const;
  Request<> prepare(Stage& stage);
  static void step(Stage& stage, Entry& entry, const NeighbourGrid& everyone, int firstIndex);

  std::vector<Entry> entries_;
  bool isNewlyConfigured_ = false;
  int lastTick_ = 0;
};

}  // namespace headoff
