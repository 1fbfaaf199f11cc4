#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "minded.hpp"
#include "space/vision.hpp"

namespace headoff::test {
namespace {

std::string asking(const std::string& condition, const std::string& senses = "") {
  return R"({"type": "decision-tree", )" + senses + (senses.empty() ? "" : ", ") + R"("root": {)" +
         condition + R"(, "yes": {"name": "yes", "do": "idle"}, "no": {"name": "no", "do": "idle"}}})";
}

std::string otherAt(Cell at, const std::string& more = "") {
  return R"({"id": "other", "at": )" + writeJson(at) + (more.empty() ? "" : ", ") + more + "}";
}

bool endsInYes(const Value& scene) { return statesOf(play(scene, 0.1)).back() == "yes"; }

TEST_CASE("sight is a cone that walls, closed doors and low cover block") {
  const auto sees = [](const std::string& rows, Cell other, const std::string& fields = "",
                       const std::string& more = "") {
    return endsInYes(guardScene(rows, {1, 0}, asking(R"("if": "sees")", R"("sight": 4, "cone": 90)"),
                                otherAt(other, fields), "", more));
  };
  const std::string open = "......./......./.......";
  CHECK(sees(open, {5, 0}));
  CHECK_FALSE(sees(open, {6, 0}));
  CHECK(sees(open, {3, 2}));
  CHECK_FALSE(sees(open, {2, 2}));
  CHECK_FALSE(sees(open, {0, 0}));
  CHECK_FALSE(sees("...#...", {4, 0}));
  CHECK(sees("..._...", {4, 0}));
  CHECK_FALSE(sees("..._...", {4, 0}, R"("sneaks": true)"));
  CHECK(sees("....._.", {4, 0}, R"("sneaks": true)"));
  CHECK(sees(".......", {4, 0}, "", R"("doors": [{"at": [3, 0], "open": true}])"));
  CHECK_FALSE(sees(".......", {4, 0}, "", R"("doors": [{"at": [3, 0], "open": false}])"));
}

// By counting the edges that a ray to the right crosses.
bool isInside(Vec point, const std::vector<Vec>& corners) {
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec a = corners[i];
    const Vec b = corners[(i + 1) % corners.size()];
    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

TEST_CASE("the cone that is drawn is the one that sees") {
  Random random(5);
  int seen = 0;
  int disagreements = 0;
  for (int round = 0; round < 40; ++round) {
    std::string symbols;
    for (int cell = 0; cell < 15 * 15; ++cell)
      symbols += cell != 7 * 15 + 7 && random.chance(0.1) ? '#' : '.';
    const Grid grid(15, 15, symbols);
    const ViewCone cone{{7.2, 6.9}, direction(round * 37.0), 6, 30 + round * 8.0};
    const std::vector<Vec> outline = cone.outline(grid, Eyeline::standing);
    for (int sample = 0; sample < 200; ++sample) {
      const double x = 14 * random.fraction();
      const Vec point{x, 14 * random.fraction()};
      const bool sees = cone.contains(point) && isInView(grid, cone.eye, point, Eyeline::standing);
      seen += sees ? 1 : 0;
      disagreements += sees != isInside(point, outline) ? 1 : 0;
    }
  }
  CHECK(seen > 1000);
  CHECK(disagreements < seen / 50);  // the outline has a corner for each degree
}

TEST_CASE("steps are heard through walls, and stillness and sneaking are not") {
  const auto hears = [](const std::string& rows, Cell from, const std::string& fields) {
    return endsInYes(
        guardScene(rows, {0, 0}, asking(R"("if": "hears")", R"("hearing": 3)"), otherAt(from, fields)));
  };
  const std::string walks = R"("speed": 1, "task": {"type": "route", "through": [[5, 0]]})";
  CHECK(hears(".#....", {2, 0}, walks));
  CHECK_FALSE(hears(".#....", {4, 0}, walks));
  CHECK_FALSE(hears(".#....", {2, 0}, ""));
  CHECK_FALSE(hears(".#..../______", {2, 0}, walks + R"(, "sneaks": true)"));
}

TEST_CASE("a search goes to where the target was last sensed, until that is forgotten") {
  const std::string tree =
      R"({"type": "selector", "children": [{"do": "search", "spots": 0, "look": 9}, {"do": "idle"}]})";
  const Simulation run = play(
      guardScene("......../#######./........", {0, 0}, behaviourTree(tree, R"("hearing": 0, "memory": 9)"),
                 otherAt({7, 0}, R"("speed": 10, "task": {"type": "route", "through": [[0, 2]]})")),
      10);
  CHECK(statesOf(run) == Names{"search", "idle"});
  CHECK(timeOfState(run, "idle") == Catch::Approx(9.05).margin(0.05));
  CHECK(distance(placeOf(run), {7, 0}) <= 1);
}

TEST_CASE("chance follows its probability and the seed") {
  const auto changes = [](int seed) {
    const std::string mind = asking(R"("if": "chance", "probability": 0.25, "every": 0.05)");
    return eventsOf(play(guardScene("..", {0, 0}, mind, "", "", say(R"("seed": {})", seed)), 30), "guard",
                    "state");
  };
  const std::vector<Event> events = changes(1);
  double yesTime = 0;
  for (std::size_t i = 1; i < events.size(); ++i) {
    if (events[i].details["from"].text() == "yes") yesTime += events[i].time - events[i - 1].time;
  }
  CHECK(yesTime / 30 == Catch::Approx(0.25).margin(0.05));
  CHECK(changes(1).size() == events.size());
  CHECK(changes(2).size() != events.size());
}

TEST_CASE("not and and combine conditions") {
  const auto holds = [](const std::string& condition) {
    return endsInYes(guardScene("......", {0, 0}, asking(condition), otherAt({4, 0})));
  };
  CHECK(holds(R"("if": "near", "distance": 4)"));
  CHECK_FALSE(holds(R"("if": "near", "distance": 4, "not": true)"));
  CHECK(holds(R"("if": "sees", "and": [{"if": "near", "not": true}, {"if": "at", "cell": [0, 0]}])"));
  CHECK_FALSE(holds(R"("if": "sees", "and": [{"if": "near"}])"));
}

TEST_CASE("shots take health, and stop their target at zero") {
  const std::string mind =
      behaviourTree(R"({"do": "shoot", "damage": 20, "accuracy": 1, "aim": 0.5, "interval": 1})");
  const Simulation run = play(
      guardScene("......", {0, 0}, mind, otherAt({4, 0}, R"("health": 50, "task": {"type": "player"})")), 6);
  std::vector<double> health;
  for (const Event& shot : eventsOf(run, "guard", "shoot")) health.push_back(shot.details["health"].number());
  CHECK(health == std::vector<double>{30, 10, 0});
  CHECK(agentOf(run, "other").outcome == Outcome::stopped);
  CHECK(agentOf(run, "other").outcomeTime == Catch::Approx(2.5));
  CHECK(agentOf(run, "guard").running());
}

TEST_CASE("nobody shoots through a bystander") {
  const auto shots = [](Cell bystander) {
    const std::string others =
        otherAt({4, 0}) + R"(, {"id": "bystander", "at": )" + writeJson(bystander) + "}";
    const Value scene = guardScene("...../.....", {0, 0}, behaviourTree(R"({"do": "shoot"})"), others,
                                   R"("target": "other")");
    return eventsOf(play(scene, 1), "guard", "shoot").size();
  };
  CHECK(shots({2, 0}) == 0);
  CHECK(shots({2, 1}) == 2);
}

TEST_CASE("a guard that is shot from behind takes cover, crouching where the wall is low") {
  const auto duel = [](const std::string& rows) {
    Value scene = guardScene(
        rows, {4, 0},
        R"({"type": "decision-tree", "root": {"if": "hurt", "below": 100, "yes": {"do": "cover"}, "no": {"do": "idle"}}})",
        otherAt({0, 0}, R"("task": {"type": "mind", "mind": "gun", "target": "guard"})"),
        R"("target": "other")");
    const Value gun =
        parseJson(behaviourTree(R"({"do": "shoot", "damage": 1, "accuracy": 1})", R"("cone": 360)"));
    return play(scene.set("minds", Value(scene["minds"]).set("gun", gun)), 5);
  };
  for (const char* wall : {"#", "_"}) {
    const Simulation run = duel(say("......./...{}.../.......", wall));
    CHECK(statesOf(run) == Names{"idle", "cover"});
    CHECK(eventsOf(run, "guard", "cover").size() == 1);
    CHECK(placeOf(run) == Vec{4, 1});
    CHECK(agentOf(run, "guard").pose.crouched == (wall[0] == '_'));
    CHECK(eventsOf(run, "other", "shoot").back().time < 1.4);
  }
}

TEST_CASE("a mind chases with each method exactly as the task does") {
  const std::string rows = "............./######.#####./######.......";
  const std::string thief = otherAt({0, 0}, R"("speed": 1, "task": {"type": "route", "through": [[12, 0]]})");
  for (const std::string method : {"sight", "destination", "position", "closing-time", "closing-time-paper",
                                   "known-route", "scheme", "earliest", "team"}) {
    CAPTURE(method);
    const std::string setting = R"("method": ")" + method + "\"";
    const Simulation minded =
        play(guardScene(rows, {10, 2}, behaviourTree(R"({"do": "chase", )" + setting + "}"), thief), 30);
    const Simulation plain = play(
        sceneOf(
            rows,
            R"([{"id": "guard", "at": [10, 2], "speed": 1, "task": {"type": "chase", "target": "other", )" +
                setting + "}}, " + thief + "]"),
        30);
    CHECK(agentOf(minded, "guard").outcome == Outcome::caught);
    CHECK(agentOf(minded, "guard").outcomeTime == Catch::Approx(agentOf(plain, "guard").outcomeTime));
  }
}

TEST_CASE("a patrol walks its laps at its pace") {
  const std::string tree =
      R"({"type": "sequence", "children": [{"do": "patrol", "laps": 2, "pause": 0, "pace": 2}, {"do": "idle"}]})";
  const Simulation run =
      play(guardScene(".....", {0, 0}, behaviourTree(tree), "", R"("patrol": [[4, 0], [0, 0]])"), 9);
  CHECK(timeOfState(run, "idle") == Catch::Approx(8).margin(0.15));
  CHECK(agentOf(run, "guard").speed == 1);
}

TEST_CASE("a heist ends at the way out, and says whether the thief was seen") {
  const auto verdict = [](const std::string& rows) {
    const Simulation run = play(
        guardScene(
            rows, {0, 0}, asking(R"("if": "sees")", R"("cone": 180)"),
            otherAt({5, 2},
                    R"("speed": 1, "task": {"type": "route", "through": [[2, 2], [5, 2]], "then": "loop"})"),
            "", R"("heist": {"loot": [[2, 2], [3, 2]], "exit": [5, 2]})"),
        8);
    CHECK(eventsOf(run, "other", "loot").size() == 2);
    CHECK(agentOf(run, "other").outcome == Outcome::arrived);
    CHECK(agentOf(run, "other").outcomeTime == Catch::Approx(5.5).margin(0.02));
    return agentOf(run, "other").why;
  };
  CHECK(verdict("....../######/......").ends_with("never seen."));
  CHECK(verdict("....../....../......").ends_with("seen once."));
}

TEST_CASE("the stealth level can be won unseen, but not by running straight at the loot") {
  const auto thiefAfter = [](const std::string& stops) {
    Value scene = exampleScene("stealth");
    std::vector<Value> agents = scene["agents"].items();
    agents.front().set("task", parseJson(R"({"type": "route", "then": "loop", "through": [)" + stops + "]}"));
    return agentOf(play(scene.set("agents", Value::list(agents)), 26), "thief");
  };
  const Agent careful =
      thiefAfter(R"({"at": [2, 13], "pause": 1}, [7, 13], [7, 12], [18, 12], [18, 14], [23, 14],
      [18, 14], [18, 10], [25, 10], [25, 1], [26, 1], [24, 1], [24, 6], [17, 6], [17, 3], [15, 3], [15, 2],
      [6, 2], [6, 3], [2, 3], [2, 14], [1, 14])");
  CHECK(careful.outcome == Outcome::arrived);
  CHECK(careful.why.ends_with("never seen."));
  CHECK(thiefAfter("[11, 2], [26, 1], [23, 14], [1, 14]").outcome == Outcome::stopped);
}

}  // namespace
}  // namespace headoff::test
