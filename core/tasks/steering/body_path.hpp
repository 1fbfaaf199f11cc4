#pragma once

#include <vector>

#include "tasks/mesh/mesh_question.hpp"

namespace headoff {

struct BodyPath {
  PathStatus status = PathStatus::unreachable;
  std::vector<Vec> waypoints;  // none without a path
  double cost = infinity;
  bool isTooNarrow = false;  // a grid walker would have a path, by a diagonal step that no disc can take
  std::string note;          // on why the mesh that was asked for was not used
  // What was searched.
  Cell from;
  Cell to;
  SearchOptions options;
};

struct BodyQuestion {
  Vec from;
  Vec to;
  double radius = 0;
  bool keepsEveryCell = false;
  SearchOptions options;
  std::optional<MeshSettings> mesh;
};

// A way that a disc can really take, on the map with timed doors open. It counts as the agent's search.
Request<BodyPath> findBodyPath(Stage& stage, Agent& agent, BodyQuestion question);

// The mesh on which its centre may move.
std::shared_ptr<const Ground> groundForBody(const Stage& stage, const Agent& agent,
                                            const MeshSettings& settings, double radius);

// Such as "No path: the goal is walled in."
std::string explainFailure(const Stage& stage, const BodyPath& path);

}  // namespace headoff
