#include "tasks/traffic/choice_picture.hpp"

#include <algorithm>

#include "tasks/traffic/wording.hpp"

namespace headoff {
namespace {

std::vector<Vec> pointsOf(const std::vector<Waypoint>& route) {
  std::vector<Vec> points;
  for (const Waypoint& waypoint : route) {
    if (points.empty() || points.back() != waypoint.at) points.push_back(waypoint.at);
  }
  return points;
}

bool passesEarly(const std::vector<Waypoint>& route, Vec point, std::size_t waypoints) {
  for (std::size_t i = 0; i < std::min(route.size(), waypoints); ++i) {
    if (route[i].at == point) return true;
  }
  return false;
}

// The first stretch that only this choice walks, with the cells where it parts and rejoins.
std::vector<Vec> ownStretch(const Choice& choice, const Manoeuvre& manoeuvre) {
  constexpr std::size_t near = 64;
  const auto isShared = [&](Vec point) {
    return std::ranges::any_of(manoeuvre.choices, [&](const Choice& other) {
      return &other != &choice && passesEarly(other.route, point, 2 * near);
    });
  };
  std::vector<Vec> points = pointsOf(choice.route);
  points.resize(std::min(points.size(), near));
  auto begin = std::find_if_not(points.begin(), points.end(), isShared);
  if (begin == points.end()) return points;
  auto end = std::find_if(begin, points.end(), isShared);
  if (begin != points.begin()) --begin;
  if (end != points.end()) ++end;
  return {begin, end};
}

void drawChoice(const Choice& choice, const Manoeuvre& manoeuvre, Overlay& overlay) {
  const std::string label = labelOf(choice, manoeuvre);
  const std::vector<Vec> stretch = ownStretch(choice, manoeuvre);
  const Vec middle = stretch[stretch.size() / 2];
  if (choice.chosen) {
    // The rest of it is the agent's path, which keeps its own colour.
    overlay.add(Form::line, Role::good, "Chosen option", stretch);
    const Vec along = unit(stretch.back() - stretch.front());
    const Vec side{along.y, -along.x};
    const bool bulgesThatWay = dot(side, middle - stretch.front()) >= 0;
    overlay.label(Role::good, bulgesThatWay ? middle + side : middle - side, label);
    return;
  }
  // A short stretch lies right beside the chosen one.
  const std::vector<Vec> points = pointsOf(choice.route);
  const bool isCrowded = stretch.size() < 12 && points.size() >= 2 * stretch.size();
  const std::size_t furtherOn = std::min(points.size() * 2 / 3, stretch.size() + 12);
  overlay.add(Form::line, Role::rejected, "Rejected option", points);
  overlay.label(Role::rejected, isCrowded ? points[furtherOn] : middle, label);
}

const Manoeuvre* nearestBlockage(const Journey& journey, double now) {
  constexpr double notice = 1;
  const Manoeuvre* nearest = nullptr;
  for (const Manoeuvre& manoeuvre : journey.manoeuvres) {
    if (manoeuvre.choices.empty() || manoeuvre.kind == Manoeuvre::Kind::overtake) continue;
    if (nearest == nullptr || manoeuvre.blockedAt.time <= now + notice) nearest = &manoeuvre;
  }
  return nearest;
}

}  // namespace

void drawChoices(const Journey& journey, double now, Overlay& overlay) {
  const Manoeuvre* shown = nearestBlockage(journey, now);
  if (shown == nullptr) return;
  const Vec at = shown->blockedAt.at;
  overlay.add(Form::rings, Role::bad, "Blocked here",
              std::vector<float>{static_cast<float>(at.x), static_cast<float>(at.y), 0.5F});
  // A label that finds no room is left out, so the chosen option's goes first.
  Vec below = at + Vec{0, 0.5};
  for (const bool chosen : {true, false}) {
    for (const Choice& choice : shown->choices) {
      if (choice.chosen != chosen) continue;
      if (choice.route.empty()) {
        below.y += 1;
        overlay.label(chosen ? Role::good : Role::rejected, below, labelOf(choice, *shown));
      } else {
        drawChoice(choice, *shown, overlay);
      }
    }
  }
}

}  // namespace headoff
