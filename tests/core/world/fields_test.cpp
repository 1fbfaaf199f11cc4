#include "base/random.hpp"
#include "scenes.hpp"
#include "search/diffusion.hpp"

namespace headoff::test {
namespace {

std::vector<double> sweptPlainly(const Mobility& mobility, Cell goal, const std::vector<double>& old) {
  const Grid& grid = mobility.grid();
  std::vector<double> scent(old.size());
  for (int index = 0; index < std::ssize(old); ++index) {
    const Cell cell = grid.cellAt(index);
    if (!mobility.canStand(cell)) continue;
    double sum = 0;
    for (int move = 0; move < 4; ++move) {
      const Cell next = cell + moveOffsets[move];
      if (mobility.canStep(cell, next)) sum += old[grid.indexOf(next)];
    }
    scent[index] = cell == goal ? 1 : sum * (0.99 / 4);
  }
  return scent;
}

constexpr const char* hound = R"("type": "field", "method": "diffusion", )";

Value hugeScene(int agents, int goalRow) {
  std::vector<std::string> cast;
  for (int x = 0; x < agents; ++x)
    cast.push_back(agentAt(say("a{}", x).c_str(), {x, 0}, hound + say(R"("to": [{}, {}])", x, goalRow)));
  Value scene = sceneOf(".", castOf(cast));
  const Value row(std::string(4096, '.'));
  return scene.set("map", Value::record({{"rows", Value::list(std::vector(4096, row))}}));
}

}  // namespace

TEST_CASE("The vectorised sweep equals a plain one to the last bit, as the goal moves and the map changes") {
  Random random(3);
  for (int trial = 0; trial < 24; ++trial) {
    const int width = 1 + random.below(24);
    const int height = 1 + random.below(16);
    std::string symbols(static_cast<std::size_t>(width) * height, '.');
    for (char& symbol : symbols) symbol = "........#>v_"[random.below(12)];
    Grid grid(width, height, symbols);
    const Mobility mobility(grid);
    const auto anyCell = [&] { return grid.cellAt(random.below(width * height)); };
    Cell goal = anyCell();
    Diffusion field(mobility, goal);
    std::vector<double> expected = sweptPlainly(mobility, goal, std::vector<double>(symbols.size()));
    for (int sweep = 1; sweep <= 24; ++sweep) {
      if (sweep % 5 == 0) grid.set(anyCell(), sweep % 2 == 0 ? '#' : '.');
      if (sweep % 7 == 0) goal = anyCell();
      field.moveGoal(goal);
      for (std::int64_t cells = 1; !field.advanceSweep(mobility, cells);) cells = 1;
      expected = sweptPlainly(mobility, goal, expected);
    }
    std::vector<double> found(expected.size());
    for (int index = 0; index < width * height; ++index) found[index] = field.scent(grid.cellAt(index));
    CAPTURE(trial);
    REQUIRE(found == expected);
  }
}

TEST_CASE("A hound keeps the scent when its goal is moved to and fro") {
  std::string inputs;
  for (int second = 1; second < 40; ++second) {
    inputs += (second > 1 ? ", {" : "{") +
              say(R"("tick": {}, "type": "change", "agent": "a", )", 60 * second) +
              R"("fields": {"task": {)" + hound + say(R"("sweeps": 1, "to": [99, {}])", second % 2) + "}}}";
  }
  const Simulation run =
      play(sceneOf(openFloor(100, 3),
                   castOf({agentAt("a", {0, 0}, hound + std::string(R"("sweeps": 1, "to": [99, 0])"))}),
                   R"("inputs": [)" + inputs + "]"),
           30);
  CHECK(eventsOf(run, "a", "arrived").at(0).time < 28);
}

TEST_CASE("Either field catches a target that moves, and misses one that is walled in") {
  for (const std::string method : {"flow", "diffusion"}) {
    CAPTURE(method);
    const std::string hunter =
        agentAt("a", {0, 0}, R"("type": "field", "target": "t", "method": ")" + method + "\"");
    const std::string runner =
        agentAt("t", {19, 0}, R"("type": "route", "through": [[19, 4]], "then": "loop")", R"("speed": 2)");
    const Simulation run = play(sceneOf(openFloor(20, 5), castOf({hunter, runner})), 20);
    CHECK(agentOf(run, "a").outcome == Outcome::caught);
    CHECK(agentOf(run, "a").outcomeTime < 7);
    CHECK(scoreOf(run, "a")["value"].number() >= scoreOf(run, "a")["best"].number() - 1e-9);

    const Simulation shut =
        play(sceneOf("...#.", castOf({hunter, agentAt("t", {4, 0}, R"("type": "idle")")})));
    CHECK(agentOf(shut, "a").outcome == Outcome::missed);
    CHECK(agentOf(shut, "a").why == "No path: the goal is walled in.");
  }
  CHECK(refusalOf(sceneOf("..", castOf({agentAt("a", {0, 0}, R"("type": "field")")}))).field() ==
        "agents[0].task.to");
}

TEST_CASE("A field is spread once however often a timed door opens, and the wait is explained") {
  const Simulation run =
      play(sceneOf(".....", castOf({agentAt("a", {0, 0}, R"("type": "field", "to": [4, 0])")}),
                   R"("doors": [{"at": [2, 0], "timetable": {"closed": 2, "open": 0.1}}])"));
  CHECK(agentOf(run, "a").outcomeTime == Approx(2.75));
  CHECK(agentOf(run, "a").searches == 1);
  CHECK(eventsOf(run, "a", "wait").at(0).why == "Waits 1.75 s at (1, 0) for the door at (2, 0) to open.");
}

TEST_CASE("A field walker gets between two doors that are never open together") {
  const Simulation run =
      play(sceneOf("../..", castOf({agentAt("a", {0, 0}, R"("type": "field", "to": [1, 1])")}),
                   R"("doors": [{"at": [1, 0], "timetable": {"closed": 3, "open": 1}},
                                         {"at": [0, 1], "timetable": {"closed": 3, "open": 1, "offset": 2}}])"));
  CHECK(agentOf(run, "a").outcomeTime == Approx(1.5));
}

TEST_CASE("A scent takes memory as far as it will spread, and too many stop the run at once") {
  Simulation near(readScene(hugeScene(1, 1)));
  advance(near, 1);
  CHECK_FALSE(near.stage().isHalted());
  CHECK(near.stage().workingBytes() < 1 << 20);

  Simulation far(readScene(hugeScene(40, 99)));
  advance(far, 1);
  CHECK(far.finished());
  CHECK(agentOf(far, "a0").why.starts_with(
      "The run stops at 0 s, since its fields would take more than 512 MB."));
}

}  // namespace headoff::test
