#include "scene/movingai.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "space/grid.hpp"

namespace headoff {
namespace {

[[noreturn]] void refuseMapFile(const std::string& complaint) {
  throw Error("syntax", "file", "The .map file " + complaint);
}

std::string_view withoutEdging(std::string_view text, const char* edging) {
  const std::size_t first = text.find_first_not_of(edging);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(edging) + 1 - first);
}

char lowerCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// The lines that are not blank, whatever ends them.
class MapLines {
 public:
  explicit MapLines(std::string_view text) : rest_(text) {}

  int number() const { return number_; }
  // Empty at the end of the file.
  std::string_view next() {
    std::string_view line;
    while (line.empty() && !rest_.empty()) {
      const std::size_t end =
          std::find_if(rest_.begin(), rest_.end(), [](char byte) { return byte == '\r' || byte == '\n'; }) -
          rest_.begin();
      line = withoutEdging(rest_.substr(0, end), " \t");
      rest_.remove_prefix(end);
      if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
      ++number_;
    }
    return line;
  }

 private:
  std::string_view rest_;
  int number_ = 0;
};

double readSide(std::string_view digits, const std::string& key, int line) {
  double side = 0;
  for (const char digit : digits) side = side * 10 + (digit - '0');
  if (digits.find_first_not_of("0123456789") != std::string_view::npos || side < 1) {
    refuseMapFile(say("gives its {} as {} on line {}; it must be a whole number from 1 to {}.", key,
                      quote(digits), line, limits::gridSide));
  }
  return side;
}

// The width and the height.
Cell readMapHeader(MapLines& lines) {
  constexpr const char* separators = " \t,;:";
  Vec size;
  while (true) {
    const std::string_view line = lines.next();
    if (line.empty()) refuseMapFile(R"(ends before the line "map" that starts its rows.)");
    std::string key(line.substr(0, line.find_first_of(separators)));
    const std::string_view value = withoutEdging(line.substr(key.size()), separators);
    std::transform(key.begin(), key.end(), key.begin(), lowerCase);
    if (key == "map" && value.empty()) break;
    if (key == "width" || key == "height") {
      (key == "width" ? size.x : size.y) = readSide(value, key, lines.number());
    } else if (key != "type") {
      refuseMapFile(say(R"(has {} on line {}, where "type", "height", "width" or "map" belongs.)",
                        quote(line), lines.number()));
    }
  }
  if (size.x == 0 || size.y == 0)
    refuseMapFile(say("does not give its {}.", size.x == 0 ? "width" : "height"));
  checkMapSize(size.x, size.y, limits::gridSide, "file");
  return nearestCell(size);
}

std::string readMapRow(std::string_view line, int width, int number) {
  std::string row(line);
  for (char& symbol : row) {
    const char letter = lowerCase(symbol);
    const bool isFloor = letter == '.' || letter == 'g' || letter == 's';
    if (!isFloor && letter != '@' && letter != 'o' && letter != 't' && letter != 'w') {
      const bool printable = symbol >= ' ' && symbol <= '~';
      refuseMapFile(say("has {} on line {}, column {}. Floor is . G or S, and wall is @ O T or W.",
                        printable ? quote({&symbol, 1}) : "a character outside printable ASCII", number,
                        &symbol - row.data() + 1));
    }
    symbol = isFloor ? '.' : '#';
  }
  if (row.size() != width) {
    refuseMapFile(say("has {} cells on line {}, but gives its width as {}.", row.size(), number, width));
  }
  return row;
}

}  // namespace

Value readMovingAiMap(std::string_view text) {
  if (text.size() > limits::fileBytes) refuseOverLimit("file", "is larger than the limit of 64 MB.");
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
  MapLines lines(text);
  const auto [width, height] = readMapHeader(lines);
  Value rows = Value::list();
  for (int y = 0; y < height; ++y) {
    const std::string_view line = lines.next();
    if (line.empty())
      refuseMapFile(say("is cut short: it has {} rows, but gives its height as {}.", y, height));
    rows.push(readMapRow(line, width, lines.number()));
  }
  if (!lines.next().empty()) {
    refuseMapFile(
        say("goes on at line {}, after the {} rows that its height allows.", lines.number(), height));
  }
  return Value::record({{"rows", rows}});
}

}  // namespace headoff
