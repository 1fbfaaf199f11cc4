#include "scene/colours.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

bool isHexColour(const std::string& text) {
  return (text.size() == 4 || text.size() == 7) && text[0] == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

bool isWord(const std::string& text) {
  return !text.empty() && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

Value checkAgentColour(const Value& colour, const std::string& field, const Context& /*context*/) {
  const std::string& text = colour.text();
  if (!isHexColour(text) && !isWord(text))
    refuse(field, say(R"(must be a name such as "red", or "#rrggbb", not {}.)", quote(text)));
  return colour;
}

Value checkTileColour(const Value& colour, const std::string& field, const Context& /*context*/) {
  const std::string names = " blue, red, green, purple, orange, teal, pink, yellow, brown, grey,";
  const std::string& text = colour.text();
  const bool isNamed = isWord(text) && names.find(" " + text + ",") != std::string::npos;
  if (!isHexColour(text) && !isNamed)
    refuse(field, say(R"(must be{} or a colour such as "#3399ff", not {}.)", names, quote(text)));
  return colour;
}

}  // namespace

Param agentColourParam() {
  return Param::text("colour", "A name such as red, or #rrggbb.", 24).checkedBy(checkAgentColour);
}

Param tileColourParam() {
  return Param::text("colour", "A name such as blue, or #rrggbb.", 24).checkedBy(checkTileColour);
}

}  // namespace headoff
