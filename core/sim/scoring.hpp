#pragma once

#include "sim/stage.hpp"

namespace headoff {

// What scores() gives, in instalments. The stage must not change until it has ended.
Request<Value> requestScores(const Stage& stage);

// A search for Behaviour::score, which neither disturbs a waiting thought nor is disturbed by a picture.
// The grid is the stage's, or any other that outlives the request.
Request<PathResult> findPathForScore(const Stage& stage, const Grid& grid, Cell from, Cell to,
                                     SearchOptions options);

}  // namespace headoff
