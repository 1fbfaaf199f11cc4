#include "tasks/mesh/ground.hpp"

#include "base/error.hpp"
#include "mesh/regions.hpp"
#include "scene/mesh_words.hpp"

namespace headoff {
namespace {

constexpr std::size_t groundsKept = 4;
constexpr std::size_t mostCornersInAScene = 100000;

}  // namespace

std::shared_ptr<const Ground> Ground::of(const Stage& stage, const Layout& layout, const Abilities& abilities,
                                         double clearance) {
  auto& kept = stage.scratch<std::vector<std::shared_ptr<const Ground>>>();
  const auto found = std::ranges::find_if(kept, [&](const std::shared_ptr<const Ground>& ground) {
    return ground->layout_ == layout.identity() && ground->abilities_ == abilities &&
           ground->clearance_ == clearance;
  });
  if (found != kept.end()) return *found;
  if (kept.size() == groundsKept) kept.erase(kept.begin());
  return kept.emplace_back(std::make_shared<const Ground>(layout, abilities, clearance));
}

Ground::Ground(const Layout& layout, const Abilities& abilities, double clearance)
    : layout_(layout.identity()), abilities_(abilities), clearance_(clearance), tiles_(layout.grid()) {
  const auto isSolid = [&](const Layout::Outline& outline) {
    return entryCost(tiles_.legend()[outline.tile], abilities) == infinity;
  };
  for (const Layout::Outline& outline : layout.outlines()) {
    if (!isSolid(outline)) continue;
    for (const auto& [cell, symbol] : outline.hidden) tiles_.set(cell, symbol);
  }
  try {
    navmesh::Region region = navmesh::regionOf(tiles_, abilities);
    std::size_t corners = 0;
    for (const navmesh::Loop& loop : region) corners += loop.size();
    if (corners > mostCornersInAScene) return;
    for (const Layout::Outline& outline : layout.outlines()) {
      if (isSolid(outline)) navmesh::cutOut(region, outline.loop);
    }
    mesh_ = std::make_unique<navmesh::Mesh>(navmesh::shrunk(region, clearance));
  } catch (const Error& /*pastLimit*/) {
    mesh_ = nullptr;
  }
}

const char* Ground::objectionTo(const SearchOptions& options) const {
  return mesh_ ? inWords(navmesh::unevennessOf(tiles_, options)) : "the map has too many corners to mesh";
}

std::vector<Tile> Ground::tilesInUse() const {
  std::vector<Tile> tiles;
  for (std::size_t symbol = 0; symbol < tiles_.legend().size(); ++symbol) {
    const Tile& tile = tiles_.legend()[symbol];
    if (tiles_.count(static_cast<char>(symbol)) > 0 && entryCost(tile, abilities_) < infinity)
      tiles.push_back(tile);
  }
  return tiles;
}

bool Ground::hasLedges() const {
  std::optional<double> floor;
  for (const Tile& tile : tilesInUse()) {
    if (tile.isOpen() && std::exchange(floor, tile.floor).value_or(tile.floor) != tile.floor) return true;
  }
  return false;
}

double Ground::speedFactor() const {
  const std::vector<Tile> tiles = tilesInUse();
  return tiles.empty() ? 1 : 1 / tiles.front().cost;
}

void Ground::draw(const Agent& drawer, Overlay& overlay) const {
  overlay.setOwner(-1);
  overlay.add(Form::segments, Role::mesh, "Mesh", edges());
  overlay.setOwner(drawer.index);
}

const Numbers& Ground::edges() const {
  if (!mesh_ || edges_.size() > 0) return edges_;
  std::vector<Vec> ends;
  for (int side = 0; side < mesh_->sides().size(); ++side) {
    if (mesh_->sides()[side].twin > side) continue;
    ends.push_back(mesh_->sides()[side].from);
    ends.push_back(mesh_->endOf(side));
  }
  return edges_ = ends;
}

}  // namespace headoff
