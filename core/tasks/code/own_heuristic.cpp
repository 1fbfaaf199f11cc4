#include <algorithm>

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "tasks/code/findings.hpp"
#include "tasks/code/heuristic_check.hpp"
#include "tasks/code/own_searches.hpp"
#include "tasks/code/scripts.hpp"

namespace headoff {

// A script's guess for every cell, which spares the search a call into the sandbox for each node.
struct CheckedHeuristic {
  std::string script;
  Cell goal;
  int revision = 0;
  int width = 0;
  std::vector<double> guesses;
  std::string why;
  std::string judgement;
  Overlay drawing;

  OwnHeuristic lookUp() const {
    return [this](Cell cell, Cell /*goal*/) { return guesses[cell.y * width + cell.x]; };
  }
};

namespace {

class HeuristicQuestion : public DescribedQuestion {
 public:
  HeuristicQuestion(Grid grid, Cell from, SearchOptions options,
                    std::shared_ptr<const CheckedHeuristic> heuristic)
      : grid_(std::move(grid)), from_(from), options_(std::move(options)), heuristic_(std::move(heuristic)) {}

  std::unique_ptr<DescribedReplay> replay(SearchObserver& observer) const override {
    return std::make_unique<Replay>(*this, observer);
  }

 private:
  class Replay : public DescribedReplay {
   public:
    Replay(const HeuristicQuestion& question, SearchObserver& observer)
        : question_(question), guess_(question.heuristic_->lookUp()), finder_(question.grid_) {
      SearchOptions options = question.options_;
      options.ownHeuristic = &guess_;
      finder_.setObserver(&observer);
      finder_.begin(question.from_, question.heuristic_->goal, options);
    }

    bool advance(Budget& budget) override { return finder_.advance(budget); }

    Value describe(NodeId /*highestNode*/) const override {
      const CheckedHeuristic& heuristic = *question_.heuristic_;
      return describeForStepper(question_.grid_, question_.from_, heuristic.goal, finder_.result())
          .set("algorithm", nameOf(finder_.algorithmUsed()))
          .set("heuristic", "script")
          .set("weight", question_.options_.weight);
    }

   private:
    const HeuristicQuestion& question_;
    OwnHeuristic guess_;
    PathFinder finder_;
  };

  Grid grid_;
  Cell from_;
  SearchOptions options_;
  std::shared_ptr<const CheckedHeuristic> heuristic_;
};

std::string judgementOf(const HeuristicCheck& check) {
  if (check.cells == 0) return "";
  if (!check.overestimated.empty()) {
    return say(
        " The heuristic overestimates at {} of {} cells: at {} it guesses {}, where the true cost is {}.",
        check.overestimated.size(), check.cells, check.worst, std::min(check.worstGuess, 1e15),
        check.worstTruth);
  }
  if (check.inconsistent.empty()) return " The heuristic never overestimates, and is consistent.";
  return say(
      " The heuristic never overestimates, but is inconsistent at {} of {} cells: from {} to {} it falls by "
      "{}, "
      "over a step of {}. Cells may be expanded again.",
      check.inconsistent.size(), check.cells, check.steepestFrom, check.steepestTo, check.steepestFall,
      check.steepestCost);
}

void drawCheck(const HeuristicCheck& check, Overlay& drawing) {
  drawing.add(Form::cells, Role::bad, "Overestimates", check.overestimated);
  std::vector<float> dots;
  for (const Cell cell : check.inconsistent)
    dots.insert(dots.end(), {static_cast<float>(cell.x), static_cast<float>(cell.y), 0.08F});
  drawing.add(Form::discs, Role::bad, "Inconsistent", dots);
}

void tellOf(Stage& stage, const Agent& self, const HeuristicCheck& check, const CheckedHeuristic& heuristic) {
  Value details = Value::record({{"script", heuristic.script},
                                 {"cells", check.cells},
                                 {"overestimates", check.overestimated.size()},
                                 {"inconsistent", check.inconsistent.size()}});
  if (!check.inconsistent.empty()) details.set("at", check.steepestFrom);
  if (!check.overestimated.empty()) details.set("at", check.worst);
  stage.record({stage.now(), self.index, "heuristic", heuristic.judgement.substr(1), details});
}

class SearchByHeuristic : public ScriptedSearch {
 public:
  using ScriptedSearch::ScriptedSearch;

  Request<PathResult> find(Stage& stage, Agent& self, Cell from, Cell to,
                           SearchOptions options) const override {
    auto& scripts = stage.system<Scripts>();
    const std::shared_ptr<const SearchFindings> before = scripts.findingsOf(self);
    const PathResult cheapest = co_await findCheapest(stage, from, to, options);
    const auto findings = std::make_shared<SearchFindings>();
    findings->cheapest = cheapest.cost;
    scripts.keep(self, findings);

    std::shared_ptr<const CheckedHeuristic> heuristic = before ? before->heuristic : nullptr;
    const bool holds = heuristic && heuristic->goal == to &&
                       heuristic->revision == revisionWithout(stage, Clearing::movingObstacles) &&
                       (script_.empty() || heuristic->script == script_);
    if (!holds) heuristic = co_await measure(stage, self, to, options);
    if (!heuristic) co_return PathResult{};
    const OwnHeuristic guess = heuristic->lookUp();
    options.ownHeuristic = &guess;
    PathResult path = co_await findPathWithTimedDoorsOpen(stage, self, from, to, options);

    options.ownHeuristic = nullptr;
    findings->why = heuristic->why;
    findings->judgement = heuristic->judgement;
    findings->drawing = heuristic->drawing;
    findings->heuristic = heuristic;
    findings->bytes = bytesFor(stage.grid());
    findings->replay =
        std::make_shared<HeuristicQuestion>(gridWithTimedDoorsOpen(stage), from, options, heuristic);
    noteDearerPath(path, cheapest, *findings);
    co_return path;
  }

 private:
  static std::size_t bytesFor(const Grid& grid) { return 32 * grid.symbols().size(); }

  // Null when the run has been stopped for want of memory.
  Request<std::shared_ptr<const CheckedHeuristic>> measure(Stage& stage, Agent& self, Cell goal,
                                                           const SearchOptions& options) const {
    constexpr std::size_t cellsInACall = 4096;
    const Grid& terrain = stage.terrain();
    extraWorkFor(terrain);
    if (!stage.mayAllocate(bytesFor(terrain))) co_return nullptr;
    const auto heuristic = std::make_shared<CheckedHeuristic>();
    heuristic->goal = goal;
    heuristic->revision = revisionWithout(stage, Clearing::movingObstacles);
    heuristic->width = terrain.width();
    heuristic->guesses.resize(terrain.symbols().size());
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(heuristic->guesses); ++index) {
      if (!terrain.tile(terrain.cellAt(index)).wall) cells.push_back(terrain.cellAt(index));
      if (cells.size() < cellsInACall && index + 1 < std::ssize(heuristic->guesses)) continue;
      guess(stage, self, std::exchange(cells, {}), *heuristic);
      co_await Spend{8 * cellsInACall};
    }

    const Mobility mobility(gridWithout(stage, Clearing::movingObstacles), options.abilities, options.size);
    const HeuristicCheck check = co_await checkHeuristic(mobility, goal, heuristic->guesses);
    heuristic->judgement = judgementOf(check);
    drawCheck(check, heuristic->drawing);
    if (check.cells > 0) tellOf(stage, self, check, *heuristic);
    co_return heuristic;
  }

  void guess(Stage& stage, Agent& self, const std::vector<Cell>& cells, CheckedHeuristic& heuristic) const {
    Value numbers = Value::list();
    for (const Cell cell : cells) numbers.push(cell.x).push(cell.y);
    MeteredMap map(Mobility(stage.terrain(), self.abilities));
    const Value arguments = Value::record({{"cells", numbers}, {"goal", heuristic.goal}});
    const ScriptAnswer answer = stage.system<Scripts>().call(
        stage, self, {script_, "heuristic", arguments, extraWorkFor(map.grid())}, map);
    const std::vector<Value>& guesses = answer.result.items();
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (index >= guesses.size() || !guesses[index].isNumber() || !(guesses[index].number() >= 0))
        answer.fail(
            say("It must return a number from 0 up, but for {} returned {}", cells[index], answer.shown));
      heuristic.guesses[map.grid().indexOf(cells[index])] = checkedGuess(guesses[index].number());
    }
    heuristic.script = answer.script;
    if (!answer.why.empty()) heuristic.why = answer.why;
    if (!answer.drawing.shapes().empty()) heuristic.drawing = answer.drawing;
  }
};

}  // namespace

std::shared_ptr<const OwnSearch> searchByHeuristicOf(std::string script) {
  return std::make_shared<SearchByHeuristic>(std::move(script));
}

}  // namespace headoff
