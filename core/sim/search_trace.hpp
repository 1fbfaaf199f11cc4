#pragma once

#include <memory>
#include <vector>

#include "scene/search_settings.hpp"
#include "search/path_finder.hpp"
#include "sim/latest_search.hpp"

namespace headoff {

// Runs a search, and writes down each thing that it does. wasm/engine/trace.ts reads the
// records. Keep one for several searches, and it reuses what it has learned about the map.
class SearchTrace : private SearchObserver {
 public:
  // A record is six numbers: its kind, a node, another node or -1, and g, h and f.
  // Each Remark is a kind too, counted on from `firstRemark`.
  enum class Kind { begin, pop, opened, improved, kept, scanFound, scanBlocked, firstRemark };
  static constexpr int recordSize = 6;

  // Past `limit` expansions, or 16 times as many records, the search goes on unrecorded.
  explicit SearchTrace(int limit) : limit_(limit) {}
  SearchTrace(const SearchTrace&) = delete;
  SearchTrace& operator=(const SearchTrace&) = delete;

  void begin(const LatestSearch& search);
  // Expands about that many nodes. True once the search has ended.
  bool advance(std::int64_t budget);

  // The records since the last call.
  std::vector<double> takeRecords() { return std::exchange(records_, {}); }
  // The question, and what is needed to name the nodes recorded so far.
  Value question() const;
  // Once the search has ended: its result, and the method that it really used.
  Value outcome();
  // On a prepared map, x, y and the cost from that landmark for each cell that it reaches.
  std::vector<float> landmarkCosts(int landmark) const;

 private:
  void onBegin() override;
  void onPop(const NodeValues& popped) override;
  void onRelax(const NodeValues& relaxed, double before) override;
  void onSkip(NodeId node, NodeId from, double offered, Skip why) override;
  void onScan(NodeId from, NodeId to, bool found) override;
  void onRemark(Remark remark, const NodeValues& values) override;
  void write(Kind kind, NodeValues values);
  Value gridOutcome();
  Value timedOutcome() const;
  Value graphOutcome() const;

  int limit_;
  std::int64_t pops_ = 0;
  int written_ = 0;
  NodeId highestNode_ = noNode;
  bool cutShort_ = false;
  std::vector<double> records_;

  LatestSearch search_;
  Grid grid_{1, 1, "."};  // a copy, since the run may move on
  PathFinder gridFinder_{grid_};
  std::unique_ptr<GraphFinder> graphFinder_;  // only while the search is on a graph
  std::unique_ptr<TimedReplay> replay_;       // only while it is a timed one
  std::unique_ptr<DescribedReplay> described_;
};

}  // namespace headoff
