// Plays the examples, and compares their hashes with the recorded ones. Without Catch2, it is quick to build
// with the optimiser on, or from fewer modules.
//
//   check_hashes ROOT [EXAMPLE...]

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "scene/json.hpp"
#include "sim/report.hpp"

namespace {

using namespace headoff;

Value readJson(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return parseJson(text.str());
}

bool hasRecordedHash(const std::filesystem::path& root, const Value& recorded, const std::string& name) {
  const Value& until = recorded["shorter"].has(name) ? recorded["shorter"][name] : recorded["until"];
  const Value scene = readJson(root / "core/scenes" / (name + ".json"));
  if (scene.has("scripts")) return true;  // only WebAssembly runs them
  Simulation simulation(readScene(scene));
  simulation.run(until.number());
  const std::string hash = runHash(simulation.stage());
  const std::string& expected = recorded["hashes"][name].text();
  if (hash != expected) std::cout << name << " has the hash " << hash << ", not " << expected << '\n';
  return hash == expected;
}

}  // namespace

int main(int count, char** arguments) try {
  const std::filesystem::path root = count > 1 ? arguments[1] : ".";
  const Value recorded = readJson(root / "tests/example-hashes.json");
  std::vector<std::string> names(arguments + std::min(count, 2), arguments + count);
  if (names.empty()) {
    for (const Member& example : recorded["hashes"].members()) names.push_back(example.key);
  }
  bool allMatch = !names.empty();
  for (const std::string& name : names) allMatch = hasRecordedHash(root, recorded, name) && allMatch;
  return allMatch ? 0 : 1;
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 1;
}
