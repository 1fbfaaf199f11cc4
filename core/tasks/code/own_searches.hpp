#pragma once

#include <memory>
#include <string>

#include "tasks/traffic/own_search.hpp"

namespace headoff {

// Both leave their SearchFindings with the stage's Scripts.
class ScriptedSearch : public OwnSearch {
 public:
  explicit ScriptedSearch(std::string script) : script_(std::move(script)) {}
  std::string remark(const Stage& stage, const Agent& self) const final;

 protected:
  std::string script_;
};

// The built-in search, guided by a script's `heuristic`.
std::shared_ptr<const OwnSearch> searchByHeuristicOf(std::string script);
// A script's `search`.
std::shared_ptr<const OwnSearch> searchOf(std::string script);

}  // namespace headoff
