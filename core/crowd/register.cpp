#include "crowd/register.hpp"

namespace headoff {

void registerCrowds(Registry& /*registry*/) {}

}  // namespace headoff
