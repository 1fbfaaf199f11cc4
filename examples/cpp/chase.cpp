// Finds a path, and then plays a scene in which a guard heads off a thief.
#include <cstdio>
#include <headoff.hpp>

namespace {

constexpr const char* chase = R"({
  "format": 1,
  "map": {"rows": [".............", "####.#######.", "####........."]},
  "agents": [
    {"id": "thief", "at": [0, 0], "speed": 1, "task": {"type": "route", "through": [[12, 0]]}},
    {"id": "guard", "at": [4, 2], "speed": 0.5, "task": {"type": "chase", "target": "thief"}}
  ]
})";

void findPath() {
  const headoff::Grid grid(5, 3,
                           "..#.."
                           "..#.."
                           ".....");
  headoff::PathFinder finder(grid);
  const headoff::PathResult path = finder.find({0, 0}, {4, 2});
  std::printf("The path costs %.2f and has %zu cells.\n", path.cost, path.cells().size());
}

void playScene() {
  headoff::Simulation simulation(headoff::parseScene(chase));
  simulation.run(60);
  const headoff::Value report = headoff::report(simulation);
  for (const auto& [id, agent] : report["agents"].members()) {
    std::printf("%s: %s at %.2f s\n", id.c_str(), agent["outcome"].text().c_str(), agent["time"].number());
  }
}

}  // namespace

int main() {
  try {
    findPath();
    playScene();
  } catch (const headoff::Error& error) {
    std::printf("%s: %s\n", error.field().c_str(), error.what());
    return 1;
  }
}
