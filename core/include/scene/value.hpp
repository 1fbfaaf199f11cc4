#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

struct Member;
struct Entry;

// A JSON value. Copies share their contents until one is changed, so checkpoints of a run are cheap.
// Readers never throw: a missing key or a wrong kind gives null, 0, false or empty. Validate first.
class Value {
 public:
  enum class Kind { null, boolean, number, text, list, record };

  Value();
  Value(bool flag);
  Value(double number);
  template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
  Value(Integer number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string text);
  Value(Cell cell);
  Value(Vec point);
  // Out of line, which keeps the many places that build values small.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value list(std::vector<Value> items = {});
  static Value record(std::initializer_list<Entry> entries = {});
  // For many members, whose keys are known to differ.
  static Value recordOfDistinct(std::vector<Member> members);

  Kind kind() const { return kind_; }
  bool isNull() const { return kind_ == Kind::null; }
  bool isNumber() const { return kind_ == Kind::number; }
  bool isText() const { return kind_ == Kind::text; }
  bool isList() const { return kind_ == Kind::list; }
  bool isRecord() const { return kind_ == Kind::record; }

  bool flag() const { return number_ != 0; }
  double number() const { return number_; }
  int integer() const;
  const std::string& text() const;
  Cell cell() const;
  Vec point() const;
  const std::vector<Value>& items() const;
  const std::vector<Member>& members() const;
  const Value& operator[](std::string_view key) const;
  bool has(std::string_view key) const { return !(*this)[key].isNull(); }
  // Here and below, a plain pointer makes each of the many calls with a literal smaller than a view would.
  const Value& operator[](const char* key) const;
  bool has(const char* key) const;

  // These turn any other kind of value into a list or a record. Setting null removes the key.
  Value& push(Value item);
  Value& set(std::string_view key, Value value);
  Value& set(const char* key, const Value& value);

  // The items of a list, which are not copied if no other value shares them.
  std::vector<Value> takeItems() &&;

  // The order of keys does not count.
  bool operator==(const Value& other) const;

 private:
  struct Contents;
  Contents& own(Kind kind);

  Kind kind_ = Kind::null;
  double number_ = 0;
  std::shared_ptr<Contents> contents_;
};

// One argument of Value::record.
struct Entry {
  const char* key;
  Value value;
};

struct Member {
  std::string key;
  Value value;
};

}  // namespace headoff
