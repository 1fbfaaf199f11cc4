#include <catch2/generators/catch_generators.hpp>

#include "crowd/bodies.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

constexpr const char* doorway = "....#..../....#..../........./....#..../....#....";

// Two rooms of 10 by 9, joined in the middle row.
std::string roomsJoinedBy(int length) {
  std::string rows;
  for (int y = 0; y < 9; ++y) {
    rows += (y > 0 ? "/" : "") + room(10, 1) + std::string(length, y == 4 ? '.' : '#') + room(10, 1);
  }
  return rows;
}

std::vector<std::string> squad(int count, Cell to, const std::string& settings) {
  std::vector<std::string> bodies;
  bodies.reserve(count);
  for (int index = 0; index < count; ++index) {
    bodies.push_back(body(say("s{}", index).c_str(), {1 + index / 5, 2 + index % 5}, to, settings));
  }
  return bodies;
}

Vec extentOf(const Stage& stage) {
  Vec extent;
  for (const Agent& a : stage.agents()) {
    for (const Agent& b : stage.agents()) {
      const Vec apart = stage.positionOf(a) - stage.positionOf(b);
      extent = {std::max(extent.x, apart.x), std::max(extent.y, apart.y)};
    }
  }
  return extent;
}

}  // namespace

TEST_CASE("Two bodies that meet in a doorway settle who goes first, unless they take no turns") {
  const auto sceneWith = [](const char* settings) {
    return sceneOf(doorway,
                   listOf({body("a", {0, 2}, {8, 2}, settings), body("b", {8, 2}, {0, 2}, settings)}));
  };
  double closest = infinity;
  const Simulation run = watch(sceneWith(R"("steering": "arrive")"), 360,
                               [&](const Stage& stage) { closest = std::min(closest, closestPair(stage)); });
  checkAllArrive(run);
  CHECK(closest >= 0.8);
  CHECK(eventsOf(run, "a", "give-way").size() + eventsOf(run, "b", "give-way").size() == 1);
  CHECK(agentOf(play(sceneWith(R"("steering": "arrive", "takesTurns": false)")), "a").outcome ==
        Outcome::stuck);
}

TEST_CASE("A body backs out of a corridor, also the one that would rather go first") {
  // The only room is behind a, which has less far to go.
  const std::string rows = "...#######/........../...#######";
  checkAllArrive(play(sceneOf(rows, listOf({body("a", {4, 1}, {9, 1}), body("b", {8, 1}, {0, 1})}))));
}

TEST_CASE("Steered agents that queue at a door for long are not stuck") {
  std::vector<std::string> bodies;
  for (int index = 0; index < 8; ++index) {
    bodies.push_back(body(say("a{}", index).c_str(), {5, index}, {22, index}, R"("steering": "arrive")", 2));
    bodies.push_back(body(say("b{}", index).c_str(), {18, index}, {1, index}, R"("steering": "arrive")", 2));
  }
  checkAllArrive(play(sceneOf(roomsJoinedBy(4), listOf(bodies))));
}

TEST_CASE("60 members clear a door of one cell within 40 s") {
  const std::string crowd = R"("crowds": [{"area": [[0, 0], [8, 8]], "to": [19, 4], "count": 60}])";
  CHECK(progressOf(play(sceneOf(roomsJoinedBy(1), "[]", crowd), 40))["arrived"].integer() == 60);
}

TEST_CASE("50 members each way clear a door of one cell within 120 s") {
  const std::string crowds = R"("crowds": [{"area": [[0, 0], [8, 8]], "to": [19, 4], "count": 50},
                                           {"area": [[12, 0], [20, 8]], "to": [1, 4], "count": 50}])";
  const Simulation run = play(sceneOf(roomsJoinedBy(1), "[]", crowds), 120);
  CHECK(progressOf(run)["arrived"].integer() == 50);
  CHECK(membersOf(run.stage()).empty());
}

TEST_CASE("A body that has arrived makes room, and goes back") {
  const Simulation run =
      play(sceneOf(doorway, listOf({body("sitter", {4, 2}, {4, 2}), body("a", {0, 2}, {8, 0})})));
  checkAllArrive(run);
  CHECK(eventsOf(run, "sitter", "give-way").size() == 1);
  CHECK(distance(placeOf(run, "sitter"), {4, 2}) < 0.05);
  CHECK(agentOf(run, "sitter").outcomeTime == 0);
}

TEST_CASE("Bodies and crowds take another door than the one in which an idle agent stands") {
  const std::string rows = "...#.../......./...#.../...#.../.......";
  const std::string idler = R"({"id": "idler", "at": [3, 1]})";
  const Simulation run = play(sceneOf(rows, listOf({idler, body("a", {0, 1}, {6, 1})})));
  checkAllArrive(run);
  CHECK(placeOf(run, "idler") == Vec{3, 1});

  const std::string crowd = R"("crowds": [{"area": [[0, 0], [1, 2]], "to": [6, 1], "count": 4, "reach": 1}])";
  CHECK(progressOf(play(sceneOf(rows, listOf({idler}), crowd)))["arrived"].integer() == 4);
  const Simulation shut = play(sceneOf("...#.../......./...#...", listOf({idler}), crowd));
  CHECK(progressOf(shut)["outcome"].text() == "stuck");
  CHECK(shut.finished());
}

TEST_CASE("Two bodies from opposite sides share one goal") {
  const Simulation run =
      play(sceneOf(room(9, 5), listOf({body("a", {0, 2}, {4, 2}), body("b", {8, 2}, {4, 2})})));
  checkAllArrive(run);
  CHECK(distance(placeOf(run, "a"), {4, 2}) < 0.05);
  CHECK(distance(placeOf(run, "b"), {4, 2}) < 1.05);
}

TEST_CASE("A group sent to one point spreads round it and settles") {
  const std::string avoidance = GENERATE("orca", "rvo");
  const std::string settings = R"("steering": "arrive", "avoidance": ")" + avoidance + '"';
  const Simulation run = play(sceneOf(room(20, 9), listOf(squad(15, {14, 4}, settings))), 30);
  checkAllArrive(run);
  CHECK(closestPair(run.stage()) > 0.75);
  for (const Agent& agent : run.stage().agents())
    CHECK(distance(placeOf(run, agent.id), {14, 4}) < (avoidance == "orca" ? 3.2 : 4.2));
}

TEST_CASE("A formation keeps its shape, narrows at a gap, and spreads out again") {
  // Five bodies, 1.2 apart.
  const auto [shape, extent] = GENERATE(
      table<std::string, Vec>({{"line", Vec{0, 4.8}}, {"column", Vec{4.8, 0}}, {"wedge", Vec{2.4, 4.8}}}));
  std::string rows;
  for (int y = 0; y < 9; ++y) rows += (y > 0 ? "/" : "") + room(20, 1) + (y == 4 ? "." : "#") + room(20, 1);
  const std::string settings = R"("steering": "arrive", "formation": ")" + shape + '"';
  Vec onTheMarch;
  const Simulation run =
      watch(sceneOf(rows, listOf(squad(5, {38, 4}, settings))), 1100, [&](const Stage& stage) {
        const auto isShort = [&](const Agent& agent) { return stage.positionOf(agent).x < 15; };
        if (std::ranges::all_of(stage.agents(), isShort)) onTheMarch = extentOf(stage);
      });
  CAPTURE(shape, onTheMarch.x, onTheMarch.y);
  checkAllArrive(run);
  CHECK(distance(onTheMarch, extent) < 0.3);
  CHECK(distance(extentOf(run.stage()), extent) < 0.1);
}

TEST_CASE("A higher top speed never makes arrive later") {
  const std::string rows = GENERATE("...........", "....#....../.#..#..#.../.#.....#...");
  double earliest = infinity;
  for (const double speed : {2, 4, 8, 20, 40, 100}) {
    const Simulation run =
        play(sceneOf(rows, listOf({body("a", {0, 0}, {10, 0}, R"("steering": "arrive")", speed)})));
    CAPTURE(rows, speed);
    CHECK(agentOf(run, "a").outcomeTime <= earliest);
    earliest = agentOf(run, "a").outcomeTime;
  }
}

TEST_CASE("Arrive-each comes to rest on every node of its path") {
  const Simulation run =
      play(sceneOf(room(5, 1), listOf({body("a", {0, 0}, {4, 0}, R"("steering": "arrive-each")")})));
  checkAllArrive(run);
  const Route track(run.stage().trackOf(agentOf(run, "a")));
  for (const double node : {1, 2, 3}) {
    CHECK(std::ranges::any_of(track.waypoints(), [&](const Waypoint& each) {
      return distance(each.at, {node, 0}) < 0.02 && length(track.velocityBefore(each.time)) < 0.34;
    }));
  }
}

TEST_CASE("A body or a crowd wider than a cell takes the gap that it fits") {
  const std::string rows =
      ".....#...../.........../.....#...../.....#...../.........../.........../.....#.....";
  const std::string wide = R"("steering": "arrive", "radius": 0.8)";
  double gap = infinity;
  const Simulation run =
      watch(sceneOf(rows, listOf({body("a", {1, 1}, {9, 1}, wide)})), 400, [&](const Stage& stage) {
        gap = std::min(gap, gapToWalls(stage.grid(), stage.positionOf(stage.agents().front())));
      });
  checkAllArrive(run);
  CHECK(gap > 0.8 - 1e-6);
  CHECK(distance(placeOf(run, "a"), {9, 1}) < 0.02);
  const Simulation shut = play(sceneOf(doorway, listOf({body("a", {1, 2}, {7, 2}, wide)})));
  CHECK(agentOf(shut, "a").outcome == Outcome::noPath);

  const std::string crowd =
      R"("crowds": [{"area": [[0, 0], [4, 6]], "to": [9, 1], "count": 4, "radius": 0.8}])";
  CHECK(progressOf(play(sceneOf(rows, "[]", crowd)))["arrived"].integer() == 4);
}

TEST_CASE("RVO bodies pass each other in the open without touching, and jam in a doorway") {
  const std::string rvo = R"("steering": "arrive", "avoidance": "rvo")";
  const std::string bodies = listOf({body("a", {0, 2}, {8, 2}, rvo), body("b", {8, 2}, {0, 2}, rvo)});
  double closest = infinity;
  checkAllArrive(watch(sceneOf(room(9, 5), bodies), 300,
                       [&](const Stage& stage) { closest = std::min(closest, closestPair(stage)); }));
  CHECK(closest >= 0.8);
  CHECK(agentOf(play(sceneOf(doorway, bodies)), "a").outcome == Outcome::stuck);
}

TEST_CASE("A body at rest is not driven along a wall, but steps aside") {
  const Cell goal = GENERATE(Cell{0, 13}, Cell{1, 13});
  double farthest = 0;
  const Value scene =
      sceneOf(room(2, 14), listOf({body("sitter", {goal.x, 3}, {goal.x, 3}), body("a", {goal.x, 0}, goal)}));
  const Simulation run = watch(scene, 600, [&](const Stage& stage) {
    farthest = std::max(farthest, stage.positionOf(stage.agents().front()).y);
  });
  checkAllArrive(run);
  CHECK(farthest < 6.5);
  CHECK(distance(placeOf(run, "sitter"), Vec(goal.x, 3)) < 0.05);
}

TEST_CASE("A body at rest comes out of a dead end for one whose goal lies behind it") {
  const Simulation run = play(sceneOf("....###/......./....###",
                                      listOf({body("sitter", {5, 1}, {5, 1}), body("a", {0, 1}, {6, 1})})));
  checkAllArrive(run);
  CHECK(distance(placeOf(run, "a"), {6, 1}) < 0.05);
  CHECK(distance(placeOf(run, "sitter"), {5, 1}) < 0.05);
}

TEST_CASE("Bodies with goals of their own all arrive among scattered walls") {
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    // Walls only at odd places, so that all the floor is joined, by many narrow ways.
    std::string rows = room(11, 7);
    std::vector<Cell> floor;
    for (int y = 0; y < 7; ++y) {
      for (int x = 0; x < 11; ++x) {
        if (x % 2 == 1 && y % 2 == 1 && random.chance(0.6)) rows[12 * y + x] = '#';
        if (rows[12 * y + x] == '.') floor.push_back({x, y});
      }
    }
    random.shuffle(floor);
    std::vector<std::string> bodies(8);
    for (int index = 0; index < 8; ++index) {
      bodies[index] = body(say("b{}", index).c_str(), floor[index], floor[index + 8]);
    }
    CAPTURE(round);
    checkAllArrive(play(sceneOf(rows, listOf(bodies))));
  }
}

TEST_CASE("A wide body does not run past its goal") {
  const Simulation run = play(
      sceneOf(room(12, 6), listOf({body("a", {2, 2}, {8, 2}, R"("steering": "arrive", "radius": 0.8)")})));
  for (const Waypoint& waypoint : run.stage().trackOf(agentOf(run, "a"))) CHECK(waypoint.at.x < 8.05);
}

TEST_CASE("A wide body stops as near its goal as it fits, and says so") {
  const Simulation run = play(
      sceneOf(room(9, 6), listOf({body("a", {2, 2}, {8, 2}, R"("steering": "arrive", "radius": 1.5)")})));
  CHECK(distance(placeOf(run, "a"), {7, 2}) < 0.05);
  CHECK(agentOf(run, "a").why.ends_with("from (8, 2), where it does not fit."));
}

TEST_CASE("Two each way, and two crowds, get through a winding passage") {
  const std::string rows =
      "....######.....#####..../....####...###........../.........###########..../....################....";
  checkAllArrive(play(sceneOf(rows, listOf({body("a", {1, 2}, {22, 0}), body("b", {0, 0}, {22, 3}),
                                            body("c", {22, 1}, {1, 0}), body("d", {23, 3}, {1, 3})}))));
  const std::string crowds = R"("crowds": [{"area": [[0, 0], [3, 3]], "to": [23, 1], "count": 4},
                                           {"area": [[20, 0], [23, 3]], "to": [0, 1], "count": 4}])";
  CHECK(membersOf(play(sceneOf(rows, "[]", crowds), 120).stage()).empty());
}

TEST_CASE("A body backs off round the bends of a passage") {
  const std::string rows = "...#######/......####/...##.####/#####...../#######.../#######...";
  for (const int start : {0, 1, 2, 3}) {
    CAPTURE(start);
    checkAllArrive(play(sceneOf(rows, listOf({body("a", {start, 1}, {9, 5}), body("b", {8, 3}, {0, 0})}))));
  }
}
