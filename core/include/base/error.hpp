#pragma once

#include <stdexcept>
#include <string>

namespace headoff {

// Bad input. `code` is "invalid", "limit", "syntax" or "unsupported"; `field` is the path to the fault.
class Error : public std::runtime_error {
 public:
  Error(std::string code, std::string field, const std::string& message);
  const std::string& code() const { return code_; }
  const std::string& field() const { return field_; }

 private:
  std::string code_;
  std::string field_;
};

// Both throw an Error whose message is the field's name followed by `complaint`.
[[noreturn]] void refuse(const std::string& field, const std::string& complaint);
[[noreturn]] void refuseOverLimit(const std::string& field, const std::string& complaint);

}  // namespace headoff
