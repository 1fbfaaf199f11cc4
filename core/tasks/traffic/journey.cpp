#include "tasks/traffic/journey.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

std::vector<Vec> pointsOf(const std::vector<Waypoint>& route) {
  std::vector<Vec> points;
  for (const Waypoint& waypoint : route) {
    if (points.empty() || points.back() != waypoint.at) points.push_back(waypoint.at);
  }
  return points;
}

// The first stretch that only this choice walks, with the cells where it parts and rejoins.
std::vector<Vec> ownStretch(const Choice& choice, const Blockage& blockage) {
  constexpr std::size_t near = 64;
  const auto isShared = [&](Vec point) {
    return std::any_of(blockage.choices.begin(), blockage.choices.end(), [&](const Choice& other) {
      const auto end = other.route.begin() + std::min(other.route.size(), 2 * near);
      return &other != &choice && std::any_of(other.route.begin(), end,
                                              [&](const Waypoint& theirs) { return theirs.at == point; });
    });
  };
  std::vector<Vec> points = pointsOf(choice.route);
  points.resize(std::min(points.size(), near));
  const auto begin = std::find_if_not(points.begin(), points.end(), isShared);
  if (begin == points.end()) return points;
  const auto end = std::find_if(begin, points.end(), isShared);
  return {begin == points.begin() ? begin : begin - 1, end == points.end() ? end : end + 1};
}

void drawChoice(const Choice& choice, const Blockage& blockage, Overlay& overlay) {
  const std::vector<Vec> stretch = ownStretch(choice, blockage);
  const Vec middle = stretch[stretch.size() / 2];
  if (choice.chosen) {
    // The rest of it is the agent's path, which keeps its own colour.
    overlay.add(Form::line, Role::good, "Chosen option", stretch);
    const Vec along = unit(stretch.back() - stretch.front());
    const Vec side{along.y, -along.x};
    overlay.label(Role::good, middle + side * (dot(side, middle - stretch.front()) < 0 ? -1 : 1),
                  choice.label);
    return;
  }
  // A short stretch lies right beside the chosen one.
  const std::vector<Vec> points = pointsOf(choice.route);
  const bool isCrowded = stretch.size() < 12 && points.size() >= 2 * stretch.size();
  overlay.add(Form::line, Role::rejected, "Rejected option", points);
  overlay.label(Role::rejected,
                isCrowded ? points[std::min(points.size() * 2 / 3, stretch.size() + 12)] : middle,
                choice.label);
}

}  // namespace

const TimedSearch& Planning::keepTo(Waypoint start, std::vector<Cell> path, bool counted) const {
  TimedQuery along = query(start, Caution::waits);
  along.path = std::move(path);
  return search(std::move(along), counted);
}

std::optional<Conflict> Planning::causeOfWait(const std::vector<Waypoint>& route, std::size_t index) const {
  const double wait = route[index + 1].time - route[index].time;
  std::vector<Waypoint> unwaited(route.begin() + index + 1, route.end());
  for (Waypoint& waypoint : unwaited) waypoint.time -= wait;
  return traffic.firstConflict(unwaited, stays);
}

Value Planning::detailsOf(Waypoint where, const Conflict& conflict) const {
  Value details = Value::record({{"at", where.at}});
  return conflict.holder == timedDoor ? details.set("door", conflict.cell)
                                      : details.set("mover", stage.agents()[conflict.holder].id);
}

bool isWorthTracing(const Stage& stage, std::size_t visited) {
  return stage.agents().size() <= 12 && visited <= 100000;
}

void noteWaits(Journey& journey, const Planning& planning) {
  const std::vector<Waypoint>& route = journey.route;
  std::optional<Conflict> last;
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    if (route[i].at != route[i + 1].at) continue;
    const std::optional<Conflict> cause = planning.causeOfWait(route, i);
    if (!cause) continue;
    const bool isDoor = cause->holder == timedDoor;
    const bool sameAsLast = last && last->holder == cause->holder && (!isDoor || last->cell == cause->cell);
    last = cause;
    const auto isNoted = [&](const Note& note) {
      return note.time == route[i].time && std::string_view(note.type) == "wait";
    };
    if (sameAsLast || std::any_of(journey.notes.begin(), journey.notes.end(), isNoted)) continue;
    const double seconds = route[i + 1].time - route[i].time;
    journey.notes.push_back(
        {route[i].time, "wait", cause->holder,
         say("Waits {} s at {} for {} to {}.", seconds, route[i].at, planning.traffic.nameOf(*cause),
             isDoor ? "open" : say("clear {}", cause->cell)),
         planning.detailsOf(route[i], *cause).set("seconds", seconds)});
    for (auto note = journey.notes.end() - 1; note != journey.notes.begin() && note->time < (note - 1)->time;
         --note) {
      std::iter_swap(note, note - 1);
    }
  }
}

void drawOptions(const Journey& journey, double now, Overlay& overlay) {
  if (journey.blockages.empty()) return;
  constexpr double notice = 1;
  const Blockage* shown = journey.blockages.data();
  for (const Blockage& blockage : journey.blockages) {
    if (blockage.where.time <= now + notice) shown = &blockage;
  }
  const Vec at = shown->where.at;
  overlay.add(Form::rings, Role::bad, "Blocked here",
              std::vector<float>{static_cast<float>(at.x), static_cast<float>(at.y), 0.5F});
  // A label that finds no room is left out, so the chosen option's goes first.
  double drop = 0.5;
  for (const bool chosen : {true, false}) {
    for (const Choice& choice : shown->choices) {
      if (choice.chosen != chosen) continue;
      if (choice.route.empty())
        overlay.label(chosen ? Role::good : Role::rejected, at + Vec{0, ++drop}, choice.label);
      else
        drawChoice(choice, *shown, overlay);
    }
  }
}

}  // namespace headoff
