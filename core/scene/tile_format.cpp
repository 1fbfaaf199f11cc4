#include "scene/tile_format.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/colours.hpp"

namespace headoff {
namespace {

Cell readArrow(const std::string& name) {
  if (name == "left") return {-1, 0};
  if (name == "right") return {1, 0};
  return {0, name == "up" ? -1 : 1};
}

// Fields that the entry leaves out keep their value in `tile`.
Tile overridden(Tile tile, const Value& entry) {
  tile.defined = true;
  if (entry.has("wall")) {
    tile.wall = entry["wall"].flag();
    tile.top = tile.wall ? ceiling : 0;
  }
  if (entry.has("oneWay")) tile.oneWay = readArrow(entry["oneWay"].text());
  if (entry.has("difficulty")) tile.difficulty = readModeLevels(entry["difficulty"]);
  const auto take = [&](const char* key, double& number) {
    if (entry.has(key)) number = entry[key].number();
  };
  take("cost", tile.cost);
  take("danger", tile.danger);
  take("floor", tile.floor);
  take("bottom", tile.bottom);
  take("top", tile.top);
  take("gap", tile.gap);
  return tile;
}

}  // namespace

Param modeLevelsParam(const char* name, const char* description) {
  return Param::record(
      name, description,
      {Param::number("jump", "Over low walls, and up onto ledges.", {}, 0, 1000),
       Param::number("crawl", "Under beams.", {}, 0, 1000), Param::number("fly", "Across pits.", {}, 0, 1000),
       Param::number("squeeze", "Through narrow gaps.", {}, 0, 1000)});
}

ModeLevels readModeLevels(const Value& validated) {
  ModeLevels result;
  for (std::size_t mode = 0; mode < modeNames.size(); ++mode) {
    if (validated.has(modeNames[mode])) result.levels[mode] = validated[modeNames[mode]].number();
  }
  return result;
}

Params tileParams() {
  return {
      Param::number("cost", "What a cell of this ground costs to cross.", {}, 0.001, 1e6),
      Param::flag("wall", "Nobody can enter it.", false).otherwise({}),
      Param::number("danger", "Tactical searches avoid it, though it takes no longer.", {}, 0, 1),
      Param::choice(
          "oneWay", "No step onto or off it may go against this direction.", {},
          {{"left", "Leftwards."}, {"right", "Rightwards."}, {"up", "Upwards."}, {"down", "Downwards."}}),
      modeLevelsParam("difficulty", "Makes it a passable obstacle, for units with one of these abilities."),
      Param::number("floor", "The height of the ground.", {}, -ceiling, ceiling),
      Param::number("bottom", "Where its solid part starts, above the ground.", {}, 0, ceiling),
      Param::number("top", "Where its solid part ends, above the ground.", {}, 0, ceiling),
      Param::number("gap", "The width of a slit through its solid part.", {}, 0, 1),
      Param::text("name", "What the map and its legend call it.", 80),
      tileColourParam()};
}

Value describe(const Legend& legend) {
  Value tiles = Value::record();
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    const Tile& tile = legend[symbol];
    if (!tile.defined) continue;
    Value entry = Value::record({{"cost", tile.cost},
                                 {"wall", tile.wall},
                                 {"danger", tile.danger},
                                 {"floor", tile.floor},
                                 {"bottom", tile.bottom},
                                 {"top", tile.top},
                                 {"gap", tile.gap}});
    for (const char* name : {"left", "right", "up", "down"}) {
      if (readArrow(name) == tile.oneWay) entry.set("oneWay", name);
    }
    Value difficulty;
    for (std::size_t mode = 0; mode < modeNames.size(); ++mode) {
      if (tile.difficulty.has(static_cast<Mode>(mode)))
        difficulty.set(modeNames[mode], tile.difficulty.levels[mode]);
    }
    tiles.set({&symbol, 1}, entry.set("difficulty", difficulty));
  }
  return tiles;
}

Legend readLegend(const Value& legend, const std::string& field) {
  Legend tiles = standardLegend();
  if (legend.isNull()) return tiles;
  if (!legend.isRecord()) refuse(field, R"(must be an object such as {"r": {"cost": 0.25}}.)");
  const Params params = tileParams();
  for (const auto& [symbol, entry] : legend.members()) {
    if (symbol.size() != 1 || symbol[0] < ' ' || symbol[0] > '~') {
      refuse(field, say("has the key {}; each key must be one printable ASCII character.", quote(symbol)));
    }
    Tile& tile = tiles[symbol[0]];
    tile = overridden(tile, validateRecord(entry, params, fieldOf(field, symbol), {}));
  }
  return tiles;
}

}  // namespace headoff
