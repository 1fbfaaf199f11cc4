#include "motion/register.hpp"

namespace headoff {

void registerMotion(Registry& /*registry*/) {}

}  // namespace headoff
