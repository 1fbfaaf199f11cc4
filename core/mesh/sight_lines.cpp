#include "mesh/sight_lines.hpp"

namespace headoff::navmesh {

void Lookout::see(int corner) {
  if (turnAt(mesh_.corners()[corner], root_) != 0) corners_.push_back(corner);
}

const std::vector<int>& Lookout::followCones() {
  while (!cones_.empty()) {
    const Cone cone = cones_.back();
    cones_.pop_back();
    ++conesFollowed_;
    lookAcross(mesh_, cone, *this);
  }
  return corners_;
}

const std::vector<int>& Lookout::cornersFrom(const Place& place) {
  root_ = place.at;
  corners_.clear();
  for (const int polygon : place.polygons) lookAround(mesh_, polygon, root_, {}, *this);
  return followCones();
}

const std::vector<int>& Lookout::cornersFrom(const Corner& corner) {
  root_ = corner.at;
  corners_.clear();
  for (const Vec alongWall : {corner.before, corner.after}) lookRound(mesh_, corner, alongWall, *this);
  return followCones();
}

SightLines::SightLines(const Mesh& mesh) {
  constexpr std::size_t mostLines = 8000000;
  constexpr std::int64_t mostCones = 100000000;
  Lookout lookout(mesh);
  std::vector<int> lastSeenFrom(mesh.corners().size(), none);
  firsts_.push_back(0);
  for (int index = 0; index < mesh.corners().size(); ++index) {
    const Corner& corner = mesh.corners()[index];
    for (const int seen : lookout.cornersFrom(corner)) {
      if (lastSeenFrom[seen] == index) continue;
      lastSeenFrom[seen] = index;
      lines_.push_back({seen, distance(corner.at, mesh.corners()[seen].at)});
    }
    firsts_.push_back(static_cast<int>(lines_.size()));
    if (lines_.size() > mostLines || lookout.conesFollowed() > mostCones) {
      lines_ = std::vector<Line>();
      firsts_.clear();
      return;
    }
  }
}

}  // namespace headoff::navmesh
