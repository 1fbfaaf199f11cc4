#include "scene/json.hpp"

#define JSON_NO_IO
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// The host finds the same shortest digits as the library, whose writer would add to every download.
EM_JS_DEPS(headoffJson, "$stringToUTF8");
EM_JS(int, headoffWriteNumber, (double number, char* text, int size),
      { return stringToUTF8(String(number), text, size); });
#endif

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

using Json = nlohmann::ordered_json;

// Builds a Value from the parser's events, so that limits apply before memory is spent.
class ValueBuilder {
 public:
  explicit ValueBuilder(const std::string& field) : field_(field) {}
  const Value& result() const { return result_; }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(flag); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add(number); }
  bool number_float(double number, const std::string& /*digits*/) { return add(number); }
  bool string(std::string& text) { return add(text); }
  bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::record()); }
  bool start_array(std::size_t /*size*/) { return open(Value::list()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (open_.back().value.members().size() >= limits::jsonKeys) {
      refuseOverLimit(field_, say("has an object with more keys than the limit of {}.", limits::jsonKeys));
    }
    open_.back().key = name;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(']') + 2);
    cause = cause.substr(0, std::min(cause.find("; last read"), std::size_t{200}));
    throw Error("syntax", field_, say("The {} is not valid JSON: {}.", field_, cause));
  }

 private:
  bool add(Value value) {
    if (++count_ > limits::jsonValues) {
      refuseOverLimit(field_, say("holds more values than the limit of {}.", limits::jsonValues));
    }
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (Member& parent = open_.back(); parent.value.isList()) {
      parent.value.push(std::move(value));
    } else {
      parent.value.set(parent.key, std::move(value));
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() >= limits::nesting) {
      refuseOverLimit(path(), say("is nested deeper than the limit of {} levels.", limits::nesting));
    }
    open_.push_back({"", std::move(container)});
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(finished));
  }

  std::string path() const {
    std::string text;
    for (const Member& parent : open_) {
      text +=
          parent.value.isList() ? say("[{}]", parent.value.items().size()) : "." + parent.key.substr(0, 40);
    }
    return text.front() == '.' ? text.substr(1) : field_ + text;
  }

  const std::string& field_;
  std::vector<Member> open_;  // unfinished containers, each with the key being read
  Value result_;
  int count_ = 0;
};

// Writing goes straight to text. The library's writer needs a second tree, which doubles the memory of a big
// report, and would add its whole document class to every embed.
void writeText(std::string_view text, std::string& json) {
  json += '"';
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < ' ') {
      json += {'\\', 'u', '0', '0', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
      continue;
    }
    if (letter == '"' || letter == '\\') json += '\\';
    json += letter;
  }
  json += '"';
}

std::string shortestDigits(double number) {
#ifdef __EMSCRIPTEN__
  std::array<char, 32> text{};
  const std::size_t length = headoffWriteNumber(number, text.data(), text.size());
  return {text.data(), length};
#else
  return Json(number).dump();
#endif
}

void writeNumber(double number, std::string& json) {
  constexpr double largestInt = std::numeric_limits<int>::max();
  if (!std::isfinite(number)) {
    json += "null";
  } else if (std::abs(number) <= largestInt && number == std::floor(number)) {
    json += std::to_string(static_cast<int>(number));
  } else {
    json += shortestDigits(number);
    if (json.ends_with(".0")) json.resize(json.size() - 2);
  }
}

void writeValue(const Value& value, std::string& json) {
  if (value.isText()) return writeText(value.text(), json);
  if (value.isNumber()) return writeNumber(value.number(), json);
  if (!value.isList() && !value.isRecord()) {
    json += value.isNull() ? "null" : (value.flag() ? "true" : "false");
    return;
  }
  json += value.isList() ? '[' : '{';
  for (const Value& item : value.items()) {
    writeValue(item, json);
    json += ',';
  }
  for (const Member& member : value.members()) {
    writeText(member.key, json);
    json += ':';
    writeValue(member.value, json);
    json += ',';
  }
  if (json.back() == ',') json.pop_back();
  json += value.isList() ? ']' : '}';
}

}  // namespace

Value parseJson(std::string_view text, const std::string& field) {
  if (text.size() > limits::fileBytes) refuseOverLimit(field, "is larger than the limit of 64 MB.");
  ValueBuilder builder(field);
  Json::sax_parse(text.data(), text.data() + text.size(), &builder);
  return builder.result();
}

std::string writeJson(const Value& value) {
  std::string json;
  writeValue(value, json);
  return json;
}

}  // namespace headoff
