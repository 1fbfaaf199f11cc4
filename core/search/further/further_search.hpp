#pragma once

#include <memory>

#include "base/request.hpp"
#include "search/observer.hpp"
#include "search/path_result.hpp"
#include "search/terrain.hpp"

namespace headoff {

// Whether the options ask for bidirectional A*, IDA* or HPA*, which take more than one best-first loop.
inline bool isFurtherSearch(const SearchOptions& options) {
  const Algorithm asked = options.algorithm;
  return options.mistake == Mistake::none &&
         (asked == Algorithm::bidirectional || asked == Algorithm::ida || asked == Algorithm::hpa);
}

// One of those searches towards one cell. It is called only through this interface, which lets a figure's
// first download leave this folder out. Keep one for each grid, and HPA* reuses its clusters.
class FurtherSearch {
 public:
  virtual ~FurtherSearch() = default;
  // The terrain and the options must stay as they are until it has ended.
  virtual void begin(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
                     SearchObserver* observer) = 0;
  virtual bool advance(Budget& budget) = 0;
  // Once it has ended. The status is left to the caller.
  virtual PathResult takeResult() = 0;
};

std::unique_ptr<FurtherSearch> makeFurtherSearch();

}  // namespace headoff
