#include "pursuit/register.hpp"

namespace headoff {

void registerPursuit(Registry& /*registry*/) {}

}  // namespace headoff
