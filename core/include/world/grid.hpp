#pragma once

// Another name for what is included here, which programs may go on using.
#include "space/grid.hpp"
