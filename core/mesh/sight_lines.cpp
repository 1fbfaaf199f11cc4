#include "mesh/sight_lines.hpp"

#include "base/sort.hpp"

namespace headoff::navmesh {
namespace {

// Where corners see very far, lines take long to find and are slower to read than cones are to follow.
bool isTooMuch(std::int64_t fans, std::int64_t lines, std::int64_t cones) {
  constexpr std::int64_t mostLines = 8000000;
  constexpr std::int64_t fansOfGrace = 2000;
  return lines > std::min(mostLines, 150 * (fans + fansOfGrace)) || cones > 1000 * (fans + fansOfGrace);
}

}  // namespace

std::vector<int>& Lookout::followCones() {
  while (!cones_.empty()) {
    const Cone cone = cones_.back();
    cones_.pop_back();
    ++conesFollowed_;
    lookAcross(mesh_, cone, *this);
  }
  return corners_;
}

std::vector<int>& Lookout::cornersFrom(const Place& place) {
  corners_.clear();
  for (const int polygon : place.polygons) lookAround(mesh_, polygon, place.at, *this);
  return followCones();
}

std::vector<int>& Lookout::cornersFrom(const Corner& corner, double turn) {
  corners_.clear();
  lookRound(mesh_, corner, turn > 0 ? corner.after : corner.before, *this);
  return followCones();
}

SightLines::SightLines(const Mesh& mesh) {
  Lookout lookout(mesh);
  firsts_.push_back(0);
  for (std::size_t fan = 0; fan < 2 * mesh.corners().size(); ++fan) {
    const Corner& corner = mesh.corners()[fan / 2];
    const double turn = fan % 2 == 0 ? -1 : 1;
    std::vector<int>& seen = lookout.cornersFrom(corner, turn);
    sortAll(seen, [&](int a, int b) {
      const double order = turn * orientation(corner.at, mesh.corners()[a].at, mesh.corners()[b].at);
      return order != 0 ? order < 0 : a < b;
    });
    int last = none;
    for (const int index : seen) {
      if (std::exchange(last, index) == index) continue;
      const Corner& other = mesh.corners()[index];
      lines_.push_back({index, turnAt(other, corner.at) != 0, distance(corner.at, other.at)});
    }
    firsts_.push_back(static_cast<int>(lines_.size()));
    if (isTooMuch(static_cast<std::int64_t>(fan), std::ssize(lines_), lookout.conesFollowed())) {
      lines_ = std::vector<Line>();
      firsts_.clear();
      return;
    }
  }
}

}  // namespace headoff::navmesh
