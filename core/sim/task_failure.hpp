#pragma once

#include <string>

#include "scene/value.hpp"

namespace headoff {

// Thrown from anywhere within a thought, it ends that agent as `failed`, even when a mind is in charge.
struct TaskFailure {
  std::string why;
  Value details;  // further fields of the event
};

}  // namespace headoff
