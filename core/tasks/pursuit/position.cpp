#include "base/text.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

Aim aimByLead(const Sighting& sighting) { return aimAhead(sighting, sighting.task["lead"].number()); }

}  // namespace

Aim aimAhead(const Sighting& sighting, double cells) {
  if (sighting.velocity == Vec{}) return aimAtTarget(sighting);
  const Vec predicted = sighting.position + unit(sighting.velocity) * cells;
  const Cell cell = lastFreeCell(sighting.mobility, sighting.position, predicted);
  const double seconds = distance(sighting.position, cell.centre()) / length(sighting.velocity);
  Aim aim{.cell = cell,
          .reason = say("Aims ahead of {}, at {}", sighting.target.id, cell),
          .targetTime = sighting.stage.now() + seconds};
  aim.workings.add(Form::line, Role::predicted, "Predicted route", {sighting.position, cell.centre()});
  return aim;
}

ChaseMethod positionMethod() {
  return {
      {"position", "Aims a fixed distance ahead of the target.",
       withSearchParams({Param::number("lead", "How far ahead of the target to aim.", 1, 0, 20, "cells")})},
      [](const Value& task) { return aimingBy(aimByLead, task); }};
}

}  // namespace headoff
