#pragma once

#include "space/generators/site.hpp"

namespace headoff {

// Each gets a site that is all wall. Their settings are declared in scene/generator_format.cpp.
void digMaze(Site& site, int corridor, int loops);
void digRooms(Site& site, int room, int loops);
void digCaves(Site& site, int fill);
void scatterBlocks(Site& site, int fill, int block);
void buildCity(Site& site, int block);

}  // namespace headoff
