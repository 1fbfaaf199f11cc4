#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "scene/comparison.hpp"
#include "support/files.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("A refusal names the field and what would be accepted") {
  struct Case {
    Value scene;
    const char* field;
    const char* hint;
  };
  const auto agent = [](const std::string& fields) {
    return sceneOf("...", R"([{"id": "a", )" + fields + "}]");
  };
  const std::vector<Case> cases{
      {parseJson("[]"), "scene", "must be an object"},
      {parseJson(R"({"map": {"rows": ["."]}})"), "format", "the number 1"},
      {parseJson(R"({"format": 2, "map": {"rows": ["."]}})"), "format", "newer"},
      {parseJson(R"({"format": 1})"), "map", "missing"},
      {sceneOf("../.", "[]"), "map.rows[1]", "equally long"},
      {sceneOf("../.?", "[]"), "map.rows[1]", "\"?\" at x = 1"},
      {sceneOf(".", "[]", R"("agnets": [])"), "agnets", "agents"},
      {agent(R"("at": [3, 0])"), "agents[0].at", "[2, 0]"},
      {agent(R"("at": [0.5, 0])"), "agents[0].at", "whole numbers"},
      {agent(R"("at": [0, 0], "speed": "fast")"), "agents[0].speed", "a number from"},
      {agent(R"("at": [0, 0], "colour": "url(x);")"), "agents[0].colour", "#rrggbb"},
      {agent(R"("at": [0, 0], "task": {"type": "fly", "to": [0, 0]})"), "agents[0].task.type", "\"route\""},
      {agent(R"("at": [0, 0], "task": {"type": "go"})"), "agents[0].task.to", "missing"},
      {agent(R"("at": [0, 0], "task": {"type": "chase", "target": "b"})"), "agents[0].task.target",
       "id of an agent"},
      {agent(R"("at": [0, 0], "task": {"type": "chase", "target": "a"})"), "agents[0].task.target", "itself"},
      {sceneOf("..", R"([{"id": "a", "at": [0, 0]}, {"id": "a", "at": [1, 0]}])"), "agents[1].id",
       "of its own"},
      {sceneOf(".", "[]", R"("inputs": [{"type": "paint", "tile": "#", "cells": []}])"), "inputs[0].tick",
       "missing"},
  };
  for (const Case& each : cases) {
    const Error error = refusalOf(each.scene);
    CHECK(error.field() == each.field);
    CHECK_THAT(error.what(), ContainsSubstring(each.hint));
  }
}

TEST_CASE("A comparison varies one setting, and drops the settings of other options") {
  const Scene scene = readScene(sceneOf(
      "...",
      R"([{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [2, 0], "steering": "seek", "mass": 2}}])",
      R"("compare": {"agents": ["a"], "setting": "task", "values": [{"steering": "arrive"}, {"type": "player"}]})"));
  const std::vector<Variant> variants = variantsOf(scene);
  REQUIRE(variants.size() == 2);
  CHECK(variants[0].label == "arrive");
  CHECK(variants[0].scene.valid["agents"].items()[0]["task"]["mass"].number() == 2);
  CHECK(variants[1].scene.written["agents"].items()[0]["task"] == parseJson(R"({"type": "player"})"));

  const Value rules =
      sceneOf("..", "[]", R"("compare": {"agents": [], "setting": "map.moves", "values": [4, 8]})");
  CHECK(variantsOf(readScene(rules))[0].scene.grid.rules().moves == 4);
  const Value bad =
      sceneOf("..", "[]", R"("compare": {"agents": [], "setting": "map.moves", "values": [4, 5]})");
  CHECK(refusalOf(bad).field() == "compare.values[1]");
}

TEST_CASE("Every example scene has its recorded hash") {
  const Value recorded = parseJson(readProjectFile("tests/example-hashes.json"));
  const std::vector<std::string> files = listProjectFiles("core/scenes", ".json");
  CHECK(files.size() == recorded["hashes"].members().size());
  for (const std::string& file : files) {
    const std::string name = file.substr(file.rfind('/') + 1, file.rfind('.') - file.rfind('/') - 1);
    CAPTURE(name);
    if (exampleScene(name).has("scripts")) {
      CHECK(refusalOf(exampleScene(name)).code() == "unsupported");
      continue;
    }
    const Value& until = recorded["shorter"].has(name) ? recorded["shorter"][name] : recorded["until"];
    CHECK(runHash(play(exampleScene(name), until.number()).stage()) == recorded["hashes"][name].text());
  }
}
