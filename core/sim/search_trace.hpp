#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scene/search_settings.hpp"
#include "search/graph_finder.hpp"
#include "search/path_finder.hpp"

namespace headoff {

// Runs a search on a grid or a graph, and writes down each thing that it does. wasm/engine/trace.ts reads the
// records. Keep one for several searches, and it reuses what it has learned about the map.
class SearchTrace : private SearchObserver {
 public:
  // A record is six numbers: its kind, a node, another node or -1, and g, h and f.
  enum class Kind { begin, pop, opened, improved, kept, scanFound, scanBlocked };
  static constexpr int recordSize = 6;

  // Past `limit` expansions, or 16 times as many records, the search goes on unrecorded.
  explicit SearchTrace(int limit) : limit_(limit) {}
  SearchTrace(const SearchTrace&) = delete;
  SearchTrace& operator=(const SearchTrace&) = delete;

  void begin(const Grid& grid, Cell from, Cell to, const SearchOptions& options);
  void begin(std::shared_ptr<const Graph> graph, NodeId from, NodeId to, const SearchOptions& options);
  // Expands about that many nodes. True once the search has ended.
  bool advance(std::int64_t budget);

  // The records since the last call.
  std::vector<double> takeRecords() { return std::exchange(records_, {}); }
  // The question, and what is needed to name its nodes.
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
  void write(Kind kind, const NodeValues& values);
  Value gridOutcome();
  Value graphOutcome() const;

  int limit_;
  int pops_ = 0;
  int written_ = 0;
  bool cutShort_ = false;
  std::vector<double> records_;

  NodeId from_ = noNode;
  NodeId to_ = noNode;
  SearchOptions options_;
  std::optional<Grid> grid_;
  std::optional<PathFinder> gridFinder_;
  std::shared_ptr<const Graph> graph_;  // null while the search is on a grid
  std::optional<GraphFinder> graphFinder_;
};

}  // namespace headoff
