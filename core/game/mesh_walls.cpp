#include "game/mesh_walls.hpp"

#include <algorithm>

#include "mesh/raycast.hpp"

namespace headoff::game {

MeshWalls::MeshWalls(const navmesh::Mesh& mesh, double margin)
    : mesh_(&mesh), margin_(margin), isVisited_(mesh.polygons().size()) {}

void MeshWalls::visit(int polygon) {
  if (isVisited_[polygon]) return;
  isVisited_[polygon] = true;
  visited_.push_back(polygon);
}

MeshWalls::Surroundings MeshWalls::around(Vec at, double radius, double stride, double scale) {
  // A centre that ran along the very edge would be rounded off the mesh.
  const double clearance = std::max(radius - margin_, radius / 1000);
  const navmesh::Place place = mesh_->nearest(at);
  Surroundings found;
  if (place.polygons.empty()) return found;
  found.wayOut = place.at - at;
  visit(place.polygons.front());
  // It spreads from polygon to polygon, so what is behind a thin wall does not count.
  for (std::size_t next = 0; next < visited_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const int polygon = visited_[next];
    for (int index = mesh_->polygons()[polygon].firstSide; index < mesh_->sidesEnd(polygon); ++index) {
      const navmesh::Side& side = mesh_->sides()[index];
      const Vec along = mesh_->endOf(index) - side.from;
      const Vec offset = place.at - navmesh::nearestOnSegment(side.from, mesh_->endOf(index), place.at);
      const double gap = length(offset);
      if (gap > clearance + stride) continue;
      if (side.twin != navmesh::none) {
        visit(mesh_->sides()[side.twin].polygon);
        continue;
      }
      const Vec away = gap > mesh_->tolerance() ? offset / gap : unit({-along.y, along.x});
      found.walls.add({away, (gap - clearance) / scale, true});
      const double overlap = clearance - gap - dot(found.wayOut - (place.at - at), away);
      if (gap < 0.99 * clearance && overlap > 0) found.wayOut = found.wayOut + away * overlap;
    }
  }
  for (const int polygon : visited_) isVisited_[polygon] = false;
  visited_.clear();
  return found;
}

Vec MeshWalls::cutShort(Vec at, Vec move) const {
  const std::optional<navmesh::WallHit> hit = navmesh::raycast(*mesh_, at, at + move);
  return hit && hit->normal != Vec{} ? hit->at - at : move;
}

}  // namespace headoff::game
