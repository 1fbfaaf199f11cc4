#include "scene/map_format.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "scene/generator_format.hpp"
#include "scene/tile_format.hpp"

namespace headoff {
namespace {

Value checkMoves(const Value& moves, const std::string& field, const Context& /*context*/) {
  if (moves != Value(4) && moves != Value(8)) refuse(field, "must be the number 4 or 8.");
  return moves;
}

Params mapParams() {
  Params params = moveRuleParams();
  params.push_back(Param::list("rows", "One text for each row, with one tile for each cell.",
                               Param::text("row", "", limits::fileBytes), limits::jsonValues));
  params.push_back(generatorParam());
  params.push_back(Param::custom("legend", "Tiles added or overridden, by symbol.", {}));
  return params;
}

std::string joinRows(const std::vector<Value>& rows, std::size_t width) {
  std::string symbols;
  symbols.reserve(width * rows.size());
  for (const Value& row : rows) {
    const std::string& text = row.text();
    const auto field = [&] { return say("map.rows[{}]", &row - rows.data()); };
    if (std::any_of(text.begin(), text.end(), [](char symbol) { return (symbol & 0x80) != 0; })) {
      refuse(field(), "has a character outside ASCII; each tile is one ASCII character, such as . or #.");
    }
    if (text.size() != width) {
      refuse(field(),
             say("has {} cells, but the first row has {}; all must be equally long.", text.size(), width));
    }
    symbols += text;
  }
  return symbols;
}

Grid generatedGrid(const Value& map) {
  const Value& generator = map["generator"];
  if (generator.isNull()) {
    refuse("map.rows",
           R"(is missing; it must be a list such as ["..#", "..."], unless there is a generator.)");
  }
  const Legend legend = readLegend(map["legend"], "map.legend");
  return {generator["width"].integer(), generator["height"].integer(), generateSymbols(generator),
          readMoveRules(map), legend};
}

}  // namespace

Params moveRuleParams() {
  return {Param::custom("moves", "4 for straight moves only, or 8 with diagonals.", checkMoves).otherwise(8),
          Param::choice("corners", "When a diagonal step may cut a corner.", "never",
                        {{"never", "Both cells beside the step must be free."},
                         {"one", "It may pass one wall."},
                         {"always", "It may slip between two walls."}})};
}

MoveRules readMoveRules(const Value& validated) {
  const std::string& corners = validated["corners"].text();
  return {validated["moves"].integer(),
          corners == "never" ? Corners::never : (corners == "one" ? Corners::one : Corners::always)};
}

Grid readMap(const Value& map, int longestSide) {
  const Value valid = validateRecord(map, mapParams(), "map", {});
  if (!valid.has("rows")) return generatedGrid(valid);
  const std::vector<Value>& rows = valid["rows"].items();
  const int height = static_cast<int>(rows.size());
  const int width = rows.empty() ? 0 : static_cast<int>(rows.front().text().size());
  checkMapSize(width, height, longestSide, "map.rows");
  return {width, height, joinRows(rows, width), readMoveRules(valid),
          readLegend(valid["legend"], "map.legend")};
}

Value writeMap(Value map, const Grid& grid) {
  Value rows;
  for (int y = 0; y < grid.height(); ++y) {
    rows.push(std::string(grid.symbols().substr(grid.indexOf({0, y}), grid.width())));
  }
  return map.set("rows", rows);
}

}  // namespace headoff
