#include "scene/value.hpp"

#include <algorithm>

namespace headoff {

struct Value::Contents {
  std::string text;
  std::vector<Value> items;
  std::vector<Member> members;
};

namespace {

template <class T>
const T& nothing() {
  static const T empty;
  return empty;
}

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : kind_(Kind::boolean), number_(flag ? 1 : 0) {}
Value::Value(double number) : kind_(Kind::number), number_(number) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(std::string text) { own(Kind::text).text = std::move(text); }
Value::Value(Cell cell) : Value(cell.centre()) {}
Value::Value(Vec point) : Value(list({point.x, point.y})) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::list(std::vector<Value> items) {
  Value value;
  value.own(Kind::list).items = std::move(items);
  return value;
}

Value Value::record(std::initializer_list<Entry> entries) {
  Value value;
  value.own(Kind::record);
  for (const Entry& entry : entries) value.set(entry.key, entry.value);
  return value;
}

Value Value::recordOfDistinct(std::vector<Member> members) {
  Value value;
  value.own(Kind::record).members = std::move(members);
  return value;
}

int Value::integer() const { return static_cast<int>(std::clamp(number_, -2147483647.0, 2147483647.0)); }
const std::string& Value::text() const { return contents_ ? contents_->text : nothing<std::string>(); }
Cell Value::cell() const {
  return items().size() < 2 ? Cell{} : Cell{items()[0].integer(), items()[1].integer()};
}
Vec Value::point() const {
  return items().size() < 2 ? Vec{} : Vec{items()[0].number(), items()[1].number()};
}

const std::vector<Value>& Value::items() const {
  return contents_ ? contents_->items : nothing<std::vector<Value>>();
}

const std::vector<Member>& Value::members() const {
  return contents_ ? contents_->members : nothing<std::vector<Member>>();
}

const Value& Value::operator[](std::string_view key) const {
  for (const Member& member : members()) {
    if (member.key == key) return member.value;
  }
  return nothing<Value>();
}

[[gnu::noinline]] const Value& Value::operator[](const char* key) const {
  return (*this)[std::string_view(key)];
}
[[gnu::noinline]] bool Value::has(const char* key) const { return !(*this)[key].isNull(); }
[[gnu::noinline]] Value& Value::set(const char* key, const Value& value) {
  return set(std::string_view(key), value);
}

Value& Value::push(Value item) {
  own(Kind::list).items.push_back(std::move(item));
  return *this;
}

Value& Value::set(std::string_view key, Value value) {
  std::vector<Member>& all = own(Kind::record).members;
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Member& member) { return member.key == key; });
  if (found == all.end()) {
    if (!value.isNull()) all.push_back({std::string(key), std::move(value)});
  } else if (value.isNull()) {
    all.erase(found);
  } else {
    found->value = std::move(value);
  }
  return *this;
}

std::vector<Value> Value::takeItems() && { return std::move(own(Kind::list).items); }

bool Value::operator==(const Value& other) const {
  if (kind_ != other.kind_ || number_ != other.number_) return false;
  if (contents_ == other.contents_) return true;
  return text() == other.text() && items() == other.items() && members().size() == other.members().size() &&
         std::all_of(members().begin(), members().end(),
                     [&](const Member& member) { return member.value == other[member.key]; });
}

Value::Contents& Value::own(Kind kind) {
  if (kind_ != kind || !contents_) {
    contents_ = std::make_shared<Contents>();
  } else if (contents_.use_count() > 1) {
    contents_ = std::make_shared<Contents>(*contents_);
  }
  kind_ = kind;
  number_ = 0;
  return *contents_;
}

}  // namespace headoff
