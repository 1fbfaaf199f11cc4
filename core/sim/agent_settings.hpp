#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "scene/value.hpp"

namespace headoff {

// An agent's fields in the scene. A module declares its own fields, and reads them as a struct of its own.
class AgentSettings {
 public:
  AgentSettings() = default;
  AgentSettings(Value written, Value valid) : written_(std::move(written)), valid_(std::move(valid)) {}

  // The struct that `Settings(validatedAgent)` makes. It is parsed only once.
  template <class Settings>
  const Settings& as() const {
    static char identity = 0;  // not const, or a linker might fold the identities of all structs into one
    for (const auto& [key, settings] : parsed_) {
      if (key == &identity) return *static_cast<const Settings*>(settings.get());
    }
    parsed_.emplace_back(&identity, std::make_shared<const Settings>(valid_));
    return *static_cast<const Settings*>(parsed_.back().second.get());
  }

  // These two are for the scene player, which edits and restarts agents. Tasks use as() and traits.
  const Value& written() const { return written_; }
  const Value& valid() const { return valid_; }

 private:
  Value written_;
  Value valid_;
  mutable std::vector<std::pair<const void*, std::shared_ptr<const void>>> parsed_;
};

}  // namespace headoff
