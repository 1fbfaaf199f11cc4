#include "tasks/probing/probe_words.hpp"

#include "base/text.hpp"
#include "sim/no_path.hpp"

namespace headoff {
namespace {

std::string patternInWords(const FrameReading& reading) {
  using enum FrameReading::Pattern;
  switch (reading.pattern) {
    case topClear:
      return "Top rows clear, bottom blocked";
    case bottomClear:
      return "Bottom rows clear, top blocked";
    case betweenRows:
      return "Blocked between the rows";
    case highAndLow:
      return say("{} of 12 probes hit, high and low", reading.hits);
    case risingGround:
      return say("The ground rises by {}", reading.extent);
    case slit:
      return say("Both sides blocked, but a body {} wide gets through", reading.extent);
    case ledge:
      return "The ground ends ahead";
    case oneWayTile:
      return "The arrow ahead points back";
    case lowCover:
      return "Towards the threat, the bottom rows hit and the top row misses";
  }
  return {};
}

// An event's type and its sentence.
struct Wording {
  const char* type;
  std::string why;
};

class Narrator {
 public:
  Narrator(const Stage& stage, const Agent& agent, Vec at, std::string_view threat)
      : stage_(&stage), agent_(&agent), at_(at), threat_(threat) {}

  Wording operator()(const probe_reason::Displaced& reason) const {
    const Body& before = reason.before;
    const Body& after = reason.after;
    std::string result = after.crouched ? "it ducks" : "it squeezes";
    if (after.at != before.at) {
      result = say("it is pushed {} to {}, the nearest free spot", distance(before.at, after.at), after.at);
    } else if (after.feet > before.feet) {
      result = say("it is lifted {} onto it", after.feet - before.feet);
    }
    return {"displaced", say("An obstacle is where it stands, at {}, so {}.", at_, result)};
  }

  Wording operator()(const probe_reason::Obstructed& reason) const {
    return {"obstructed", say("Moved {} of the {} it meant to in this tick, under 90%: {} is in the way.",
                              decimal(reason.moved, 3), decimal(reason.intended, 3), named(reason.obstacle))};
  }

  Wording operator()(const probe_reason::Ledge& reason) const {
    if (reason.drop == infinity) {
      return {"ledge", say("The downward probe finds no ground within {} ahead of {}: a ledge.",
                           Mobility::ledgeHeight, at_)};
    }
    return {"ledge",
            say("The downward probe finds a drop of {} ahead of {}, more than the {} it can take: a ledge.",
                reason.drop, at_, Mobility::ledgeHeight)};
  }

  Wording operator()(const probe_reason::Passes& reason) const {
    const Verdict verdict = reason.reading.verdict;
    const std::string words = inWords(reason.reading);
    if (verdict == Verdict::jump) {
      return {"jump", say("{}, as the probes at height {} reach their full length of {}.", words,
                          reason.height, reason.reach)};
    }
    if (verdict == Verdict::crawl) {
      return {"crawl", say("{} at half speed, as the probes up to height {} reach their full length of {}.",
                           words, reason.height, reason.reach)};
    }
    return {nameOf(verdict), words + "."};
  }

  Wording operator()(const probe_reason::Sidesteps& reason) const {
    const char* sentence = reason.isClear
                               ? "{}; the first clear probe is {} to the {}."
                               : "{}; no probe is clear, so it tries {} to the {}, where there is more room.";
    const char* side = reason.toTheLeft ? "left" : "right";
    return {"go-around", say(sentence, inWords(reason.reading), reason.offset, side)};
  }

  Wording operator()(const probe_reason::FollowsWall& reason) const {
    return {"go-around", say("{}; it follows the wall until it meets its line nearer than {} to the goal.",
                             inWords(reason.reading), reason.toGoal)};
  }

  Wording operator()(const probe_reason::LeavesWall& reason) const {
    return {"leave-wall", say("Back on its line after {} steps along the wall, now {} from the goal.",
                              reason.steps, reason.toGoal)};
  }

  Wording operator()(const probe_reason::Plans& reason) const {
    const std::string cause =
        reason.obstructions > 0 ? say("After {} obstructions it plans again", reason.obstructions) : "Plans";
    return {"plan", say("{}: a path of cost {} to {}, to be kept unless probing fails.", cause, reason.cost,
                        reason.goal)};
  }

  Wording operator()(const probe_reason::WaitsForOpening& reason) const {
    return {"wait", say("No way to {} past {} for now, so it waits.", reason.goal, named(reason.mover))};
  }

  Wording operator()(const probe_reason::WaitsForDoor& reason) const {
    return {"wait", say("Waits {} s at {} for the door at {} to open.", reason.seconds, at_, reason.door)};
  }

  Wording operator()(const probe_reason::TakesCover& reason) const {
    return {"cover",
            say("{} is in view, {} away. The lower probes hit cover at {} and the top one misses: crouch.",
                quote(threat_), reason.toThreat, reason.toCover)};
  }

  Wording operator()(const probe_reason::Arrived& reason) const {
    const char* noun = reason.obstructions == 1 ? "obstruction" : "obstructions";
    return {"arrived", say("Reached {} after {} {}.", at_, reason.obstructions, noun)};
  }

  Wording operator()(const probe_reason::Stuck& reason) const {
    const char* sentence =
        reason.isCircling
            ? "Stuck at {}, behind {}: it has been stopped here {} times, and got no nearer than {}."
            : "Stuck at {}, behind {}: {} obstructions in a row have brought it no nearer than {}.";
    const std::string why = say(sentence, reason.at, named(reason.obstacle), reason.count, reason.nearest);
    if (reason.turnsToPlanning) return {"plan", why + " It turns to A*."};
    return {"stuck", why};
  }

  Wording operator()(const probe_reason::MoverSpoiltLaps& reason) const {
    return {"stuck", say("Stuck at {}: on {} laps, {} or another mover was in the way.", reason.start,
                         reason.laps, named(reason.mover))};
  }

  Wording operator()(const probe_reason::FullLap& reason) const {
    return {"no-path",
            say("No path: a full lap of the wall from {}, {} steps, never met the line nearer the goal.",
                reason.start, reason.steps)};
  }

  Wording operator()(const probe_reason::NoPath& reason) const {
    const bool canStand = stage_->mobilityOf(*agent_).canStand(reason.from);
    const std::string cause =
        causeOfFailure(*stage_, canStand ? PathStatus::unreachable : PathStatus::startBlocked, reason.from,
                       reason.goal, {.abilities = agent_->abilities});
    return {"no-path", say("No path from {} to {}: {}.", reason.from, reason.goal, cause)};
  }

  Wording operator()(const probe_reason::NoOpening& reason) const {
    return {"stuck", say("Stuck at {}: {} searches found no way to {} past {}.", reason.from, reason.searches,
                         reason.goal, named(reason.mover))};
  }

 private:
  std::string named(const Solid& solid) const {
    if (solid.kind == Solid::Kind::agent) return quote(stage_->agents()[solid.agent].id);
    if (solid.origin == Solid::Origin::oneWayTile) return "a one-way tile";
    if (solid.kind == Solid::Kind::ledge) return "a ledge";
    constexpr std::array standing{"an obstacle", "a box", "a shape", "a closed door"};
    constexpr std::array moving{"a moving obstacle", "a moving box", "a moving shape", "a closed door"};
    return (solid.moves ? moving : standing)[static_cast<int>(solid.origin)];
  }

  const Stage* stage_;
  const Agent* agent_;
  Vec at_;
  std::string_view threat_;
};

Wording wordingOf(const Stage& stage, const Agent& agent, const ProbeEvent& event, std::string_view threat) {
  return std::visit(Narrator(stage, agent, event.at, threat), event.reason);
}

}  // namespace

const char* nameOf(Verdict verdict) {
  constexpr std::array names{"jump", "crawl", "squeeze", "fly", "go-around", "crouch"};
  return names[static_cast<int>(verdict)];
}

std::string inWords(const FrameReading& reading) {
  constexpr std::array hindrances{"", ", but there is no room to jump", ", but it cannot jump",
                                  ", but there is no room to crawl", ", but it cannot crawl"};
  const char* action = reading.verdict == Verdict::goAround ? "go round" : nameOf(reading.verdict);
  return say("{}{}: {}", patternInWords(reading), hindrances[static_cast<int>(reading.hindrance)], action);
}

void explainEvent(Stage& stage, Agent& agent, const ProbeEvent& event, std::string_view threat) {
  Wording wording = wordingOf(stage, agent, event, threat);
  stage.explain(agent, wording.type, std::move(wording.why), Value::record({{"at", event.at}}));
}

Next finishWith(const Stage& stage, const Agent& agent, const ProbeEnding& ending, Vec at) {
  constexpr std::array outcomes{Outcome::arrived, Outcome::stuck, Outcome::noPath};
  return Next::finish(outcomes[static_cast<int>(ending.outcome)],
                      wordingOf(stage, agent, {at, ending.reason}, {}).why);
}

}  // namespace headoff
