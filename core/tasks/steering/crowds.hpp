#pragma once

#include <memory>
#include <vector>

#include "motion/crowd/crowd.hpp"
#include "motion/crowd/placement.hpp"
#include "sim/no_path.hpp"

namespace headoff {

// The scene's `crowds`: nameless bodies that share one flow field, and leave when they reach its goal.
class Crowds : public Cloneable<Crowds, System> {
 public:
  static SceneKey key();

  void configure(Stage& stage, const Value& value) override;
  Request<> catchUp(Stage& stage) override;
  void tick(Stage& stage) override;
  bool busy(const Stage& stage) const override;
  void addGroundKept(std::vector<KeptGround>& kept) const override;
  std::size_t bytes() const override;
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
    // The state of the map when its field was last known to be right.
    int revision = -1;
    std::uint64_t terrainStamp = 0;
    std::vector<Cell> standers;  // whom it has last tried to go round
    bool goesRound = false;

    ObstacleWait wait;
    Outcome outcome = Outcome::running;  // noPath and stuck only for as long as they are true
    double outcomeTime = infinity;
    std::string why;
  };

  bool mustHaveField(const Stage& stage, const Entry& entry) const;
  Request<> prepare(Stage& stage);
  static Request<> setOut(Stage& stage, Entry& entry, Random random);
  Request<> refreshOne(Stage& stage);
  static Request<> renewField(Stage& stage, Entry& entry, std::vector<Cell> standers);
  static void noteOutcome(Stage& stage, Entry& entry);
  static bool mayYetGetOn(const Stage& stage, Entry& entry);

  std::vector<Entry> entries_;
  bool isNewlyConfigured_ = false;
  int lastTick_ = 0;
  int lastRevision_ = 0;
  int nextRefreshTick_ = 0;
  int nextToRefresh_ = 0;
};

}  // namespace headoff
