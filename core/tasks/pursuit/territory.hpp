#pragma once

#include "sim/stage.hpp"

namespace headoff {

// The cells that a pursuer reaches before its target could, kept until either changes cell.
class Territory {
 public:
  // Empty where the floods of the whole cast could hold up a frame.
  const Numbers& of(const Stage& stage, const Agent& pursuer, const Agent& target);

 private:
  struct Key {
    Cell pursuer;
    Cell target;
    int revision = -1;
    bool operator==(const Key&) const = default;
  };

  Key key_;
  Numbers cells_;
};

}  // namespace headoff
