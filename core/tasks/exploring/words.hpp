#pragma once

#include <string>

#include "tasks/exploring/exploration.hpp"

namespace headoff {

std::string repairInWords(const Repair& repair, const Exploration& exploration);
std::string excessInWords(const Score& score, bool wasInFog);

// These give a sentence after a space, or nothing.
std::string totalsInWords(const RepairTotals& totals);
std::string noteOnUnusedSettings(const Value& validatedTask);

}  // namespace headoff
