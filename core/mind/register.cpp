#include "mind/register.hpp"

namespace headoff {

void registerMinds(Registry& /*registry*/) {}

}  // namespace headoff
