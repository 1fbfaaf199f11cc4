#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/log.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "scene/json.hpp"

using namespace headoff;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("JSON survives a round trip, and faults are located") {
  const std::string text = R"({"b":[1,0.1,-2.5e-07,true],"a":"é\u000a\"\\","c":{}})";
  CHECK(writeJson(parseJson(text)) == text);
  CHECK(parseJson("\xEF\xBB\xBF\r\n" + text) == parseJson(text));
  CHECK_THROWS_WITH(parseJson("{\n\"a\": }"), ContainsSubstring("line 2"));
  CHECK(parseJson(std::string(64, '[') + std::string(64, ']')).isList());
  CHECK_THROWS_WITH(parseJson(std::string(65, '[')), ContainsSubstring("limit of 64"));
}

TEST_CASE("Changing a copy leaves the original alone") {
  const Value original = parseJson(R"({"a": [1]})");
  Value copy = original;
  copy.set("a", {}).set("b", 2);
  CHECK(writeJson(original) == R"({"a":[1]})");
  CHECK(writeJson(copy) == R"({"b":2})");

  Log<int> log;
  for (int i = 0; i < 256; ++i) log.push(i);
  Log<int> branch = log;
  branch.back() = -1;
  branch.push(-2);
  CHECK(log.size() == 256);
  CHECK(log[255] == 255);
  CHECK(branch[255] == -1);
  CHECK(branch[130] == 130);
}

TEST_CASE("Sentences round their numbers, and never read a name as a gap") {
  CHECK(say("{} is at {} after {} s, {}", "{}", Cell{4, 0}, 3.14159, 100) ==
        "{} is at (4, 0) after 3.14 s, 100");
  CHECK(decimal(-0.001) == "0");
  CHECK(decimal(-0.049) == "-0.05");
  CHECK(decimal(99.999) == "100");
  CHECK(decimal(0x1p53 - 2) == "9007199254740990");
  CHECK(decimal(1e18, 0) == "1000000000000000000");
}

TEST_CASE("Our own trigonometry agrees with the library's") {
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    const double radians = degrees * pi / 180;
    CHECK(distance(direction(degrees), {std::cos(radians), std::sin(radians)}) < 1e-14);
  }
}

TEST_CASE("The generator gives SplitMix64's published sequence") {
  Random random(1234567);
  CHECK(random.next() == 6457827717110365317ULL);
  CHECK(random.next() == 3203168211198807973ULL);
}
