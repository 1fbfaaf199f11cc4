#include "traffic/register.hpp"

namespace headoff {

void registerTraffic(Registry& /*registry*/) {}

}  // namespace headoff
