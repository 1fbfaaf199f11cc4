#include "base/error.hpp"

#include <utility>

namespace headoff {

Error::Error(std::string code, std::string field, const std::string& message)
    : std::runtime_error(message), code_(std::move(code)), field_(std::move(field)) {}

void refuse(const std::string& field, const std::string& complaint) {
  throw Error("invalid", field, field + " " + complaint);
}

void refuseOverLimit(const std::string& field, const std::string& complaint) {
  throw Error("limit", field, field + " " + complaint);
}

}  // namespace headoff
