#include "tasks/exploring/words.hpp"

#include "base/text.hpp"

namespace headoff {
namespace {

std::string expansionsInWords(std::int64_t count) {
  return say(count == 1 ? "{} expansion" : "{} expansions", static_cast<double>(count));
}

std::string besideAfresh(const std::optional<FreshWork>& work) {
  if (!work) return "";
  return say(", against {} afresh (forward A*: {})", static_cast<double>(work->fromGoal),
             static_cast<double>(work->fromWalker));
}

std::string causeOfRepair(const Repair& repair, double cost) {
  if (repair.shutAt) return say("Finds its way shut at {}", *repair.shutAt);
  if (repair.costBefore == infinity) return "Needs a way on from here";
  return say("Finds a way that is {} cheaper than its own", repair.costBefore - cost);
}

}  // namespace

std::string repairInWords(const Repair& repair, const Exploration& exploration) {
  const std::string work = expansionsInWords(repair.expanded);
  if (repair.isFirstSearch) {
    const char* pattern = exploration.isInFog()
                              ? "Takes all that it has not seen for open floor, and finds a path to {} that "
                                "costs {}, after {}."
                              : "Found a path to {} that costs {}, after {}.";
    return say(pattern, exploration.goal(), exploration.cost(), work);
  }
  return say("{}. The repair takes {}{}.", causeOfRepair(repair, exploration.cost()), work,
             besideAfresh(repair.afresh));
}

std::string excessInWords(const Score& score, bool wasInFog) {
  if (score.value == score.best)
    return wasInFog ? "As cheap as if it had known the map." : "As cheap as possible.";
  const double percent = 100 * (score.value / score.best - 1);
  return say(wasInFog ? "{}% dearer than the best way for one who knows the map."
                      : "{}% dearer than the shortest way with nothing moving in it.",
             percent < 0.1 ? "Under 0.1" : decimal(percent, percent < 10 ? 1 : 0));
}

std::string totalsInWords(const RepairTotals& totals) {
  if (totals.changesOfPath == 0) return "";
  const std::string times = totals.changesOfPath == 1 ? "once" : say("{} times", totals.changesOfPath);
  return say(" It has changed its path {}, for {}{}.", times, expansionsInWords(totals.expanded),
             besideAfresh(totals.afresh));
}

std::string noteOnUnusedSettings(const Value& validatedTask) {
  const Value& task = validatedTask;
  const bool hasAny = task["algorithm"].text() != "auto" || task["heuristic"].text() != "auto" ||
                      task["weight"].number() != 1 || task["smooth"].flag() || task["prepared"].flag() ||
                      task["mistake"].text() != "none" || !task["hideFrom"].items().empty();
  return hasAny ? " D* Lite is a search of its own, so of the search settings only size, caution and the "
                  "partial "
                  "path count."
                : "";
}

}  // namespace headoff
