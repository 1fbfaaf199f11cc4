#include "scene/generator_format.hpp"

#include "base/limits.hpp"
#include "space/generators/kinds.hpp"

namespace headoff {
namespace {

std::vector<Option> generatorKinds() {
  const auto loops = [](int fallback) {
    return Param::integer("loops", "How many of the spare links are opened, giving a choice of ways.",
                          fallback, 0, 100, "%");
  };
  return {{"maze",
           "Winding corridors.",
           {Param::integer("corridor", "The least width of a corridor.", 1, 1, 64, "cells"), loops(0)}},
          {"rooms",
           "Rooms joined by passages.",
           {Param::integer("room", "The usual size of a room.", 6, 3, 64, "cells"), loops(30)}},
          {"caves",
           "Rounded caverns and tunnels.",
           {Param::integer("fill", "How much is rock before it is smoothed.", 45, 30, 60, "%")}},
          {"scatter",
           "Blocks dropped on open ground.",
           {Param::integer("fill", "About how much of the ground is blocked.", 20, 0, 50, "%"),
            Param::integer("block", "The longest side of a block.", 2, 1, 64, "cells")}},
          {"city",
           "Buildings, squares and streets.",
           {Param::integer("block", "The usual side of a city block.", 6, 3, 64, "cells")}}};
}

}  // namespace

Param generatorParam() {
  constexpr int shortestSide = 5;
  return Param::record(
      "generator", "Makes the rows from a seed. Beside `rows`, it only records where they came from.",
      {Param::choice("kind", "What sort of place to make.", {}, generatorKinds()).required(),
       Param::integer("width", "Cells across.", {}, shortestSide, limits::sceneSide, "cells").required(),
       Param::integer("height", "Cells down.", {}, shortestSide, limits::sceneSide, "cells").required(),
       Param::integer("seed", "The same seed always gives the same map.", 1, 0, 4294967295.0)});
}

std::string generateSymbols(const Value& generator) {
  Site site(generator["width"].integer(), generator["height"].integer(),
            static_cast<std::uint64_t>(generator["seed"].number()));
  const auto setting = [&](const char* name) { return generator[name].integer(); };
  const std::string& kind = generator["kind"].text();
  if (kind == "maze") digMaze(site, setting("corridor"), setting("loops"));
  if (kind == "rooms") digRooms(site, setting("room"), setting("loops"));
  if (kind == "caves") digCaves(site, setting("fill"));
  if (kind == "scatter") scatterBlocks(site, setting("fill"), setting("block"));
  if (kind == "city") buildCity(site, setting("block"));
  return std::move(site.symbols);
}

}  // namespace headoff
