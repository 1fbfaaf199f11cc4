#pragma once

#include <string>
#include <string_view>

#include "scene/value.hpp"

namespace headoff {

// Throws an Error for `field` when the text is malformed or past a limit. A null member counts as absent.
Value parseJson(std::string_view text, const std::string& field = "scene");

// Compact. Numbers that JSON cannot hold, such as infinity, become null.
std::string writeJson(const Value& value);

}  // namespace headoff
