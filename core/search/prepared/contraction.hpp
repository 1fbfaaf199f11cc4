#pragma once

#include <optional>
#include <vector>

#include "search/prepared/corner_graph.hpp"

namespace headoff::prepared {

// The corners along each shortcut. A trail is its length, and then their places with both ends.
class Trails {
 public:
  // Adds the places along an edge, from one of its ends to the other, without the first.
  void follow(const Edge& edge, Place from, Place to, std::vector<Place>& places) const;
  // Returns the new trail's start.
  std::uint32_t add(const std::vector<Place>& places);
  void shrink() { places_.shrink_to_fit(); }
  std::size_t size() const { return places_.size(); }

 private:
  std::vector<Place> places_{0};
};

struct Contracted {
  std::vector<NodeId> order;  // the corners as they were taken out, and then the core
  int coreSize = 0;
  Trails trails;
};

// Takes corners out of the graph one by one, and adds shortcuts that keep the costs between those that are
// left, as a contraction hierarchy does. Each keeps the edges that it had when it went. It stops at a
// small core, or gives up when that takes too much work.
std::optional<Contracted> contract(CornerGraph& graph);

}  // namespace headoff::prepared
