#pragma once

#include <optional>
#include <vector>

#include "search/further/dstar_lite.hpp"
#include "sim/stage.hpp"
#include "tasks/exploring/afresh.hpp"

namespace headoff {

// A change of path, and the work that it took.
struct Repair {
  bool isFirstSearch = false;
  std::int64_t expanded = 0;
  std::optional<FreshWork> afresh;  // measured only on a small map, with a small cast
  std::optional<Cell> shutAt;       // the first step of the old path that is no longer legal
  double costBefore = infinity;     // of the old path, as it now is
};

// All repairs so far, without the first search.
struct RepairTotals {
  int changesOfPath = 0;
  std::int64_t expanded = 0;
  std::optional<FreshWork> afresh = FreshWork{};

  void addChangeOfPath(const Repair& repair);
};

// What a walker knows of the map, and its cheapest path on that.
class Exploration {
 public:
  // With infinite sight it knows the whole map, through walls too.
  Exploration(const Grid& real, Cell start, Cell goal, SearchOptions unit, double sight);
  std::unique_ptr<Exploration> clone() const { return std::make_unique<Exploration>(*this); }

  // Learns what can be seen from that place, which is where its path now begins.
  Request<> look(const Stage& stage, Cell place);
  // Takes a cell for a wall, or for what it really is again.
  void block(Cell cell);
  void unblock(const Stage& stage, Cell cell);
  // Puts the cells that have changed out of its sight back under the fog. True if there were any.
  Request<bool> forgetOutdated(const Stage& stage);
  // Begins a new search, with all that it knows.
  void headFor(Cell goal);
  // Brings the path up to date. It keeps the old one, and gives nothing, while that is still a cheapest.
  Request<std::optional<Repair>> repair(const Stage& stage, Agent& self);

  const KnownMap& map() const { return planner_.map(); }
  Cell place() const { return planner_.start(); }
  Cell goal() const { return planner_.goal(); }
  bool isInFog() const { return sight_ < infinity; }
  bool sees(Cell cell) const;
  // From its place; empty for none.
  const std::vector<Cell>& path() const { return path_; }
  double cost() const { return planner_.cost(); }
  const RepairTotals& totals() const { return totals_; }
  std::size_t bytes() const { return planner_.bytes() * (latestRepair_ ? 2 : 1); }
  const std::shared_ptr<const DescribedQuestion>& latestRepair() const { return latestRepair_; }

  void drawFog(Overlay& overlay) const;
  // The cells that the latest change of path expanded, and those that a search afresh would have.
  void drawWork(Overlay& overlay) const;

 private:
  void learn(Cell cell, char symbol);
  void learnUnlessBlocked(const Grid& real, Cell cell);
  Request<> learnEdits(const Grid& real);
  Repair reviewPath() const;

  DStarLite planner_;
  SearchOptions unit_;
  double sight_;
  std::vector<Cell> inView_;
  std::optional<int> revisionSeen_;
  std::uint64_t stampSeen_;
  bool hasNews_ = true;
  bool hasSearched_ = false;
  std::vector<Cell> path_;
  RepairTotals totals_;

  std::shared_ptr<const DescribedQuestion> latestRepair_;
  Numbers repaired_;
  Numbers searchedAfresh_;
  mutable std::optional<Numbers> fog_;  // made when it is drawn
};

}  // namespace headoff
