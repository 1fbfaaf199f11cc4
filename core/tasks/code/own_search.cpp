#include <algorithm>

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "tasks/code/findings.hpp"
#include "tasks/code/own_searches.hpp"
#include "tasks/code/scripts.hpp"

namespace headoff {
namespace {

// A script's expansions, for the stepper. Its open list cannot be seen, so a cell's cost is the cheapest that
// its expansions so far allow.
struct ExpansionsQuestion : DescribedQuestion {
  Grid grid{1, 1, "."};
  SearchOptions options;
  Cell from;
  Cell to;
  std::vector<Cell> expanded;
  PathResult path;

  std::unique_ptr<DescribedReplay> replay(SearchObserver& observer) const override;
};

class ExpansionsReplay : public DescribedReplay {
 public:
  ExpansionsReplay(const ExpansionsQuestion& question, SearchObserver& observer)
      : question_(question), observer_(observer), known_(question.grid.symbols().size()) {
    known_[question.grid.indexOf(question.from)].cost = 0;
  }

  bool advance(Budget& budget) override {
    const std::vector<Cell>& cells = question_.expanded;
    for (; next_ < cells.size() && budget > 0; --budget) expand(cells[next_++]);
    if (next_ != cells.size()) return next_ > cells.size();
    ++next_;
    if (question_.path.hasPath() && (cells.empty() || cells.back() != question_.to)) pop(question_.to);
    return true;
  }

  Value describe(NodeId /*highestNode*/) const override {
    return describeForStepper(question_.grid, question_.from, question_.to, question_.path)
        .set("algorithm", "script")
        .set("heuristic", "zero");
  }

 private:
  struct Known {
    double cost = infinity;
    NodeId parent = noNode;
  };

  NodeId pop(Cell cell) {
    const NodeId node = question_.grid.indexOf(cell);
    observer_.onPop({node, known_[node].parent, known_[node].cost, 0, known_[node].cost});
    return node;
  }

  void expand(Cell cell) {
    const NodeId node = pop(cell);
    const Mobility mobility(question_.grid, question_.options.abilities, question_.options.size);
    mobility.forEachStep(cell, [&](Cell neighbour, double step) {
      const NodeId next = question_.grid.indexOf(neighbour);
      const double cost = known_[node].cost + step;
      if (cost >= known_[next].cost - 1e-9) return observer_.onSkip(next, node, cost, Skip::noBetter);
      observer_.onRelax({next, node, cost, 0, cost}, std::exchange(known_[next], {cost, node}).cost);
    });
  }

  const ExpansionsQuestion& question_;
  SearchObserver& observer_;
  std::vector<Known> known_;
  std::size_t next_ = 0;
};

std::unique_ptr<DescribedReplay> ExpansionsQuestion::replay(SearchObserver& observer) const {
  return std::make_unique<ExpansionsReplay>(*this, observer);
}

std::vector<Cell> readCells(const ScriptAnswer& answer) {
  const auto isWhole = [](const Value& part) {
    return part.isNumber() && std::abs(part.number()) < 1e6 && part.number() == std::floor(part.number());
  };
  const auto isCell = [&](const Value& cell) {
    return cell.items().size() == 2 && std::ranges::all_of(cell.items(), isWhole);
  };
  const std::vector<Value>& items = answer.result.items();
  if (items.empty() || !std::ranges::all_of(items, isCell))
    answer.fail(say("It must return a list of cells, each [x, y], or null, but returned {}", answer.shown));
  std::vector<Cell> cells(items.size());
  std::ranges::transform(items, cells.begin(), &Value::cell);
  return cells;
}

// Null for a legal step.
const char* faultOfStep(const Mobility& mobility, Cell from, Cell to) {
  const Cell step = to - from;
  if (!mobility.grid().contains(to)) return "leaves the map";
  if (step == Cell{}) return "stays on the same cell";
  if (std::abs(step.x) > 1 || std::abs(step.y) > 1) return "skips cells";
  if (!mobility.canStand(to))
    return mobility.grid().tile(to).wall ? "enters a wall" : "ends where it cannot stand";
  if (step.x == 0 || step.y == 0) return mobility.canStep(from, to) ? nullptr : "is barred in that direction";
  if (mobility.grid().rules().moves == 4) return "is diagonal, on a map with 4 moves";
  return mobility.canStep(from, to) ? nullptr : "cuts a corner";
}

// The cost of a legal path. For any other it draws what is wrong, and fails the agent.
double checkPath(const std::vector<Cell>& cells, const ExpansionsQuestion& question,
                 const ScriptAnswer& answer, Overlay& drawing) {
  const auto reject = [&](const std::vector<Cell>& atFault, const std::string& complaint) {
    const auto onMap = [&](std::vector<Cell> all) {
      std::erase_if(all, [&](Cell cell) { return !question.grid.contains(cell); });
      return all;
    };
    drawing.add(Form::line, Role::rejected, "Path returned", onMap(cells));
    drawing.add(Form::cells, Role::bad, "At fault", onMap(atFault));
    answer.fail(complaint);
  };
  if (cells.front() != question.from) {
    const char* hint = cells.front() == question.to ? ". Is it backwards?" : "";
    reject({cells.front()},
           say("Its path begins at {}, not at the start, {}{}", cells.front(), question.from, hint));
  }
  const Mobility mobility(question.grid, question.options.abilities, question.options.size);
  double cost = 0;
  for (std::size_t step = 1; step < cells.size(); ++step) {
    const Cell from = cells[step - 1];
    if (const char* fault = faultOfStep(mobility, from, cells[step])) {
      reject({from, cells[step]},
             say("Step {} of its path, from {} to {}, is illegal: it {}", step, from, cells[step], fault));
    }
    cost += mobility.stepCost(from, cells[step]);
  }
  if (cells.back() != question.to)
    reject({cells.back()}, say("Its path ends at {}, not at the goal, {}", cells.back(), question.to));
  return cost;
}

class WholeSearch : public ScriptedSearch {
 public:
  using ScriptedSearch::ScriptedSearch;

  Request<PathResult> find(Stage& stage, Agent& self, Cell from, Cell to,
                           SearchOptions options) const override {
    options.caution = 0;
    const PathResult cheapest = co_await findCheapest(stage, from, to, options);
    const auto findings = std::make_shared<SearchFindings>();
    findings->cheapest = cheapest.cost;
    stage.system<Scripts>().keep(self, findings);
    const bool canStart = cheapest.status != PathStatus::startBlocked;
    if (!canStart || !stage.mayAllocate(stage.grid().symbols().size())) co_return PathResult{cheapest.status};

    const auto question = std::make_shared<ExpansionsQuestion>();
    question->grid = gridWithTimedDoorsOpen(stage);
    question->options = options;
    question->from = from;
    question->to = to;
    ask(stage, self, question, *findings);
    PathResult& path = question->path;
    findings->missedAPath = cheapest.hasPath() && !path.hasPath();
    if (!cheapest.hasPath()) path.status = cheapest.status;
    noteDearerPath(path, cheapest, *findings);
    PathResult shown = path;
    if (options.trace) shown.visited = withoutRepeats(question->expanded, question->grid);
    co_return shown;
  }

 private:
  static std::vector<Cell> withoutRepeats(const std::vector<Cell>& cells, const Grid& grid) {
    std::vector<bool> isListed(grid.symbols().size());
    std::vector<Cell> once;
    for (const Cell cell : cells) {
      if (!isListed[grid.indexOf(cell)]) once.push_back(cell);
      isListed[grid.indexOf(cell)] = true;
    }
    return once;
  }

  // The expansions can be stepped through even when the path is refused.
  void ask(Stage& stage, Agent& self, const std::shared_ptr<ExpansionsQuestion>& question,
           SearchFindings& findings) const {
    MeteredMap map(Mobility(question->grid, question->options.abilities, question->options.size));
    const Value arguments = Value::record({{"start", question->from}, {"goal", question->to}});
    const ScriptAnswer answer = stage.system<Scripts>().call(
        stage, self, {script_, "search", arguments, extraWorkFor(map.grid())}, map);
    question->expanded = map.expanded();
    question->path.expanded = std::ssize(map.expanded());
    Stage::countSearch(self, question->path.expanded);
    findings.why = answer.why;
    findings.drawing = answer.drawing;
    findings.replay = question;
    findings.bytes = map.grid().symbols().size() + sizeof(Cell) * map.expanded().size();
    // JSON makes null of undefined and NaN too.
    if (answer.result.isNull() && answer.shown == "null") return;
    const std::vector<Cell> cells = readCells(answer);
    question->path.cost = checkPath(cells, *question, answer, findings.drawing);
    question->path.status = PathStatus::found;
    question->path.waypoints = cells;
  }
};

}  // namespace

std::string ScriptedSearch::remark(const Stage& stage, const Agent& self) const {
  const std::shared_ptr<const SearchFindings> findings = stage.system<Scripts>().findingsOf(self);
  return (findings->why.empty() ? "" : " " + findings->why) + findings->judgement;
}

std::shared_ptr<const OwnSearch> searchOf(std::string script) {
  return std::make_shared<WholeSearch>(std::move(script));
}

}  // namespace headoff
