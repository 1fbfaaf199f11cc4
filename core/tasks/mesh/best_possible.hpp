#pragma once

#include <optional>

#include "sim/stage.hpp"

// What a point without mass could do at any angle, if doors opened and moving obstacles kept out of its way.
// No free body can do better. Both use searches of their own, so thoughts and scores may call them.
namespace headoff {

struct ShortestWay {
  double length;  // infinity when there is none
  double cost;    // on the map's cheapest ground
  bool isEven;    // all ground is alike, so that cost can be reached
};

// Nothing on a map that is too intricate to mesh.
Request<std::optional<ShortestWay>> findShortestWay(const Stage& stage, const Agent& agent, Vec from, Vec to);

// See Registry::findCatchAtAnyAngle.
Request<std::optional<Waypoint>> findCatchAtAnyAngle(const Stage& stage, const Agent& pursuer, Waypoint start,
                                                     const Route& target, double reach);

}  // namespace headoff
