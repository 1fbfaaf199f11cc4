// The plain library, driven as a game would drive it: no scene, and frames of varying length.
#include "motion/probing/prober.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/random.hpp"
#include "motion/probing/cover.hpp"
#include "motion/probing/grid_caster.hpp"
#include "motion/probing/stuck_detector.hpp"
#include "search/path_finder.hpp"

using namespace headoff;

namespace {

using Method = ProbeSettings::Method;

Grid gridFrom(const std::vector<std::string>& rows) {
  std::string symbols;
  for (const std::string& row : rows) symbols += row;
  return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), symbols};
}

Grid cupGrid() {
  return gridFrom(
      {".........", ".#####...", ".....#...", ".....#...", ".....#...", ".#####...", "........."});
}

class GridPlanner : public ProbePlanner {
 public:
  explicit GridPlanner(const Grid& grid) : grid_(&grid), finder_(grid) {}

  const Grid& grid() const override { return *grid_; }
  Request<PathResult> findPath(Cell from, Cell to, const SearchOptions& options) override {
    finder_.begin(from, to, options);
    co_await finder_;
    co_return finder_.result();
  }

 private:
  const Grid* grid_;
  PathFinder finder_;
};

// A world without a grid: one round pillar on level ground, met by round bodies.
class PillarCaster : public Caster {
 public:
  static constexpr Vec centre{5, 0.3};
  static constexpr double radius = 1.5;

  std::optional<Hit> castRay(Vec from, double /*height*/, Vec heading, double reach) const override {
    return castCircle(from, 0, heading, reach);
  }
  std::optional<Hit> sweep(const Body& body, Vec heading, double reach) const override {
    return castCircle(body.at, body.width() / 2, heading, reach);
  }
  bool isEmbedded(const Body& body) const override {
    return distance(body.at, centre) < radius + body.width() / 2 - 1e-6;
  }
  bool fits(const Body& body) const override { return !isEmbedded(body); }
  bool canStay(const Body& body) const override { return !isEmbedded(body); }
  double groundUnder(const Body& /*body*/) const override { return 0; }

 private:
  static std::optional<Hit> castCircle(Vec from, double ownRadius, Vec heading, double reach) {
    const double along = dot(centre - from, heading);
    const double aside = cross(centre - from, heading);
    const double contact = radius + ownRadius;
    if (along <= 0 || std::abs(aside) >= contact) return std::nullopt;
    const double gap = std::max(0.0, along - std::sqrt(contact * contact - aside * aside));
    if (gap >= reach) return std::nullopt;
    const Solid pillar{{Footprint::around(centre, 2 * radius), 0, ceiling}};
    return Hit{gap, unit(centre - (from + heading * gap)), pillar};
  }
};

struct ProbeRun {
  std::optional<ProbeOutcome> outcome;
  std::vector<Verdict> passes;
  std::vector<Vec> track;
  int pauses = 0;
};

ProbeRun drive(const ProbeSettings& settings, const Body& body, Vec goal, const Caster& caster,
               ProbePlanner* planner = nullptr, Budget instalment = unlimitedBudget) {
  Prober prober(settings);
  prober.place(body);
  Random random(3);
  ProbeRun run;
  ProbeInput input{.caster = caster, .at = body.at, .goal = goal, .speed = 4, .planner = planner};
  while (!run.outcome && input.now < 60) {
    input.seconds = 1.0 / 240 + random.fraction() / 20;
    Request<ProbeStep> request = prober.update(input);
    for (Budget budget = instalment; !request.advance(budget); budget = instalment) ++run.pauses;
    const ProbeStep step = request.takeAnswer();
    for (const ProbeEvent& event : step.events) {
      if (const auto* passes = std::get_if<probe_reason::Passes>(&event.reason)) {
        run.passes.push_back(passes->reading.verdict);
      }
    }
    if (step.ending) run.outcome = step.ending->outcome;
    if (caster.isEmbedded(prober.body())) FAIL("The body is in a solid");
    input.at = prober.body().at;
    input.now += input.seconds;
    run.track.push_back(input.at);
  }
  return run;
}

}  // namespace

TEST_CASE("with no scene, each method jumps a low wall and crawls under a beam") {
  const Grid grid = gridFrom({"..._...=..."});
  GridPlanner planner(grid);
  const Body body{.abilities = {{1, 1, Abilities::absent, Abilities::absent}}};
  const Method method = GENERATE(Method::blood2, Method::bug2, Method::hybrid);
  const ProbeRun run = drive({method}, body, {10, 0}, GridCaster(grid), &planner);
  CHECK(run.outcome == ProbeOutcome::arrived);
  CHECK(run.passes == std::vector{Verdict::jump, Verdict::crawl});
}

TEST_CASE("with no scene, a cup traps only blood2") {
  const Grid grid = cupGrid();
  GridPlanner planner(grid);
  const auto outcomeWith = [&](const ProbeSettings& settings) {
    return drive(settings, {.at = {0, 3}}, {8, 3}, GridCaster(grid), &planner).outcome;
  };
  CHECK(outcomeWith({Method::blood2}) == ProbeOutcome::stuck);
  CHECK(outcomeWith({Method::bug2}) == ProbeOutcome::arrived);
  CHECK(outcomeWith({Method::hybrid}) == ProbeOutcome::arrived);
  CHECK(outcomeWith({.plansWhenStuck = true}) == ProbeOutcome::arrived);
}

TEST_CASE("a prober goes round geometry that is no grid") {
  const Method method = GENERATE(Method::blood2, Method::bug2);
  CHECK(drive({method}, {}, {10, 0}, PillarCaster()).outcome == ProbeOutcome::arrived);
  CHECK(drive({Method::hybrid}, {}, {10, 0}, PillarCaster()).outcome == ProbeOutcome::noPath);
}

TEST_CASE("the hybrid walks the same way when its search is cut into single nodes") {
  const Grid grid = cupGrid();
  GridPlanner planner(grid);
  const ProbeRun whole = drive({Method::hybrid}, {.at = {0, 3}}, {8, 3}, GridCaster(grid), &planner);
  const ProbeRun cut = drive({Method::hybrid}, {.at = {0, 3}}, {8, 3}, GridCaster(grid), &planner, 1);
  CHECK(whole.pauses == 0);
  CHECK(cut.pauses > 10);
  CHECK(cut.track == whole.track);
}

TEST_CASE("a body in a wall is pushed to the nearest free spot, or is buried") {
  Prober prober(ProbeSettings{});
  std::vector<ProbeEvent> events;
  const Grid solid = gridFrom({"##"});
  CHECK_FALSE(prober.makeRoom(GridCaster(solid), events));
  CHECK(events.empty());
  const Grid open = gridFrom({"#."});
  CHECK(prober.makeRoom(GridCaster(open), events));
  CHECK(prober.body().at == Vec{1, 0});
  CHECK(std::holds_alternative<probe_reason::Displaced>(events.at(0).reason));
}

TEST_CASE("the stuck detector sees a circle only among things that stand still") {
  const bool moves = GENERATE(false, true);
  StuckDetector detector(10);
  int obstructions = 0;
  for (; !detector.stuck(); ++obstructions)
    detector.noteObstruction({1, 1}, {{}, Solid::Kind::obstacle, moves});
  CHECK(obstructions == (moves ? 10 : 4));
}

TEST_CASE("low cover hides a body only when it is near, low, and towards the threat") {
  const Grid grid = gridFrom({"._....", ".#....", ".=...."});
  const auto cover = [&](Vec at, Vec threat) { return lowCoverBetween(GridCaster(grid), at, threat); };
  CHECK(std::abs(cover({2, 0}, {0, 0}).value_or(0) - 0.5) < 1e-6);
  CHECK_FALSE(cover({2, 0}, {5, 0}));
  CHECK_FALSE(cover({4, 0}, {0, 0}));
  CHECK_FALSE(cover({2, 1}, {0, 1}));
  CHECK_FALSE(cover({2, 2}, {0, 2}));
}
