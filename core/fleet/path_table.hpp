#pragma once

#include "fleet/problem.hpp"

namespace headoff::fleet {

// Who is at each vertex after which steps.
class PathTable {
 public:
  struct Stay {
    Steps steps;
    int agent;
  };
  // Steps after which a vertex is free, with the agents who are there just before and just after.
  struct Gap {
    Steps steps;
    int before = nobody;
    int after = nobody;
  };

  void add(int agent, const Path& path);
  void remove(const Path& path);

  // Those that last until that step or later, in order.
  std::span<const Stay> staysFrom(Vertex vertex, int step) const;
  // What is left of the first gap that lasts until that step or later. It may begin `never`.
  Gap gapFrom(Vertex vertex, int step) const;

 private:
  VertexTable<std::vector<Stay>> stays_;
};

}  // namespace headoff::fleet
