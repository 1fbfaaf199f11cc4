#include "traffic/survey.hpp"

#include <algorithm>

namespace headoff {

Survey Survey::of(const Mover& mover) {
  if (!mover.plan) return {};
  const double period = mover.plan->period();
  return {.isEmpty = false,
          .hasTimetables = mover.kind == Mover::Kind::scripted && mover.announced,
          .hasPassables = mover.difficulty.any(),
          .shortestLap = period > 0 ? period : infinity,
          .longestLap = period,
          .settlesAt = mover.settlesAt(),
          .unpredictableVersion = mover.kind == Mover::Kind::unpredictable ? mover.planVersion + 1 : 0};
}

Survey Survey::of(const TimedDoor& door) {
  return {.isEmpty = false, .hasTimetables = true, .shortestLap = door.period(), .longestLap = door.period()};
}

void Survey::add(const Survey& other) {
  isEmpty = isEmpty && other.isEmpty;
  hasTimetables = hasTimetables || other.hasTimetables;
  hasPassables = hasPassables || other.hasPassables;
  shortestLap = std::min(shortestLap, other.shortestLap);
  longestLap = std::max(longestLap, other.longestLap);
  settlesAt = std::max(settlesAt, other.settlesAt);
  unpredictableVersion += other.unpredictableVersion;
}

void SurveyTree::sumUp(int node) {
  const int left = 2 * node;
  nodes_[node] = nodes_[left];
  nodes_[node].add(nodes_[left + 1]);
}

void SurveyTree::update(const std::vector<Mover>& movers) {
  nodes_.resize(2 * movers.size());
  for (int index = 0; index < size(); ++index) nodes_[size() + index] = Survey::of(movers[index]);
  for (int node = size() - 1; node > 0; --node) sumUp(node);
}

void SurveyTree::update(const Mover& mover, int index) {
  nodes_[size() + index] = Survey::of(mover);
  for (int node = (size() + index) / 2; node > 0; node /= 2) sumUp(node);
}

void SurveyTree::addRange(Survey& survey, int first, int end) const {
  for (first += size(), end += size(); first < end; first /= 2, end /= 2) {
    if (first % 2 == 1) survey.add(nodes_[first++]);
    if (end % 2 == 1) survey.add(nodes_[--end]);
  }
}

Survey SurveyTree::without(int one, int another) const {
  const int low = std::clamp(std::min(one, another), -1, size());
  const int high = std::clamp(std::max(one, another), -1, size());
  Survey survey;
  addRange(survey, 0, low);
  addRange(survey, low + 1, high);
  addRange(survey, high + 1, size());
  return survey;
}

}  // namespace headoff
