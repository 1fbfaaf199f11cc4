#include "scenery/register.hpp"

namespace headoff {

void registerScenery(Registry& /*registry*/) {}

}  // namespace headoff
