#include "tasks/traffic/rule.hpp"

#include <algorithm>
#include <array>

namespace headoff {
namespace {

constexpr std::array ruleNames{"ignore", "wait", "replan", "clip", "known-route", "valuation", "sipp"};

Option ruleOption(Rule rule, const char* description, Params params = {}) {
  return {nameOf(rule), description, std::move(params)};
}

Params valuationParams() {
  return {
      Param::integer("evaluations", "How many places to try overtaking from, at each blockage.", 8, 0, 64),
      Param::flag("thresholds", "Abandon a search once it cannot beat the best option so far.", true)
          .advanced(),
      Param::integer("window", "How far an overtaking path may stray from the path it leaves.", {}, 1, 4096,
                     "cells")
          .advanced(),
  };
}

}  // namespace

const char* nameOf(Rule rule) { return ruleNames[static_cast<int>(rule)]; }

Param trafficParam() {
  return Param::choice(
      "traffic", "How it copes with others in its way.", "sipp",
      {
          ruleOption(Rule::ignore, "Walks straight through others."),
          ruleOption(Rule::wait, "Keeps its path, and takes each step as soon as it is safe."),
          ruleOption(Rule::replan, "When blocked, searches again with the mover as a wall. May be run over."),
          ruleOption(Rule::clip, "When blocked, searches only for a way back onto its path. May be run over.",
                     {Param::integer("rejoin", "How far ahead it rejoins its path.", 5, 1, 100, "steps")}),
          ruleOption(Rule::knownRoute, "A* that rejects steps on which it would meet a mover. Never waits.",
                     {Param::flag("literal",
                                  "Demonstrate the paper's rule, which rejects only exact meetings and so "
                                  "collides.",
                                  false)}),
          ruleOption(Rule::valuation, "Values following, going round and overtaking, and takes the cheapest.",
                     valuationParams()),
          ruleOption(Rule::sipp, "Safe interval path planning: the earliest arrival without a collision."),
      });
}

TrafficRule readTrafficRule(const Value& validatedTask) {
  const std::string name = validatedTask.has("traffic") ? validatedTask["traffic"].text() : "sipp";
  return {
      .rule = static_cast<Rule>(std::find(ruleNames.begin(), ruleNames.end(), name) - ruleNames.begin()),
      .literal = validatedTask["literal"].flag(),
      .rejoin = validatedTask["rejoin"].integer(),
      .evaluations = validatedTask["evaluations"].integer(),
      .thresholds = validatedTask["thresholds"].flag(),
      .window = validatedTask.has("window") ? validatedTask["window"].number() : infinity,
  };
}

}  // namespace headoff
