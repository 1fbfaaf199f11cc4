#include "fleet/path_table.hpp"

#include <algorithm>

namespace headoff::fleet {
namespace {

template <class Stays>
auto firstLasting(Stays& stays, int step) {
  return std::partition_point(stays.begin(), stays.end(),
                              [step](const PathTable::Stay& stay) { return stay.steps.last < step; });
}

template <class Visit>
void forEachStay(const Path& path, Visit visit) {
  const int end = costOf(path);
  int first = 0;
  for (int step = 0; step <= end; ++step) {
    if (step < end && path[step + 1] == path[step]) continue;
    visit(path[step], Steps{first, step < end ? step : never});
    first = step + 1;
  }
}

}  // namespace

void PathTable::add(int agent, const Path& path) {
  forEachStay(path, [&](Vertex vertex, Steps steps) {
    std::vector<Stay>& stays = stays_.edit(vertex);
    stays.insert(firstLasting(stays, steps.first), {steps, agent});
  });
}

void PathTable::remove(const Path& path) {
  forEachStay(path, [&](Vertex vertex, Steps steps) {
    std::vector<Stay>& stays = stays_.edit(vertex);
    stays.erase(firstLasting(stays, steps.first));
  });
}

std::span<const PathTable::Stay> PathTable::staysFrom(Vertex vertex, int step) const {
  const std::vector<Stay>& stays = stays_[vertex];
  return {firstLasting(stays, step), stays.end()};
}

PathTable::Gap PathTable::gapFrom(Vertex vertex, int step) const {
  Gap gap{{step, never}};
  for (const Stay& stay : staysFrom(vertex, step - 1)) {
    if (stay.steps.first > gap.steps.first)
      return {{gap.steps.first, stay.steps.first - 1}, gap.before, stay.agent};
    gap = {{std::min(stay.steps.last + 1, never), never}, stay.agent};
  }
  return gap;
}

}  // namespace headoff::fleet
