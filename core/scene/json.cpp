#include "scene/json.hpp"

#define JSON_NO_IO
#include <array>
#include <nlohmann/json.hpp>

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

void writeNumber(double number, std::string& json) {
  std::array<char, 32> buffer{};
  std::string_view digits = "null";
  if (std::isfinite(number)) {
    const char* end = nlohmann::detail::to_chars(buffer.data(), buffer.data() + buffer.size(), number + 0.0);
    digits = {buffer.data(), static_cast<std::size_t>(end - buffer.data())};
  }
  json += digits.ends_with(".0") ? digits.substr(0, digits.size() - 2) : digits;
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
  auto input = nlohmann::detail::input_adapter(text.data(), text.data() + text.size());
  // Json::sax_parse would also link the readers of five binary formats into every embed.
  nlohmann::detail::parser<Json, decltype(input)>(decltype(input)(input)).sax_parse(&builder);
  return builder.result();
}

std::string writeJson(const Value& value) {
  std::string json;
  writeValue(value, json);
  return json;
}

}  // namespace headoff
