#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// Nodes are numbered from 0. On a grid, a node is its cell's index.
using NodeId = std::int32_t;
constexpr NodeId noNode = -1;

// What a search knows of each node. It is kept in small pages, handed out on first touch, so that memory
// and the time to clear it follow the size of the search and not the size of the map.
class NodeTable {
 public:
  // Infinity for a node that has not been reached.
  double cost(NodeId node) const { return pageOf(node).costs[node & slotMask]; }
  // The node must have been reached. A start has no parent.
  NodeId parent(NodeId node) const { return static_cast<NodeId>(link(node) >> 1) - 1; }
  bool isClosed(NodeId node) const { return (link(node) & 1) != 0; }

  [[gnu::always_inline]] void open(NodeId node, double cost, NodeId parent) {
    Page* page = &pageOf(node);
    if (page == blank_.get()) [[unlikely]]
      page = claim(node);
    page->costs[node & slotMask] = cost;
    page->links[node & slotMask] = static_cast<std::uint32_t>(parent + 1) << 1;
  }
  void close(NodeId node) { pageOf(node).links[node & slotMask] |= 1; }

  void clear();
  // Every node that has been reached, in order of number.
  std::vector<NodeId> reached() const;

 private:
  static constexpr int pageBits = 4;
  static constexpr int pageSize = 1 << pageBits;
  static constexpr int slotMask = pageSize - 1;
  static constexpr std::size_t pagesPerChunk = 128;

  struct Page {
    std::array<double, pageSize> costs;
    std::array<std::uint32_t, pageSize> links;  // the parent plus one, above a bit for "closed"
  };

  Page& pageOf(NodeId node) const {
    const auto index = static_cast<std::uint32_t>(node) >> pageBits;
    if (index >= pageCount_) [[unlikely]]
      return *blank_;
    return *directory_[index];
  }
  std::uint32_t link(NodeId node) const { return pageOf(node).links[node & slotMask]; }
  Page* claim(NodeId node);
  static std::unique_ptr<Page> blankPage();

  std::unique_ptr<Page> blank_ = blankPage();  // stands in for every untouched page
  std::vector<Page*> directory_;
  std::uint32_t pageCount_ = 0;
  std::vector<std::uint32_t> claimed_;
  std::vector<std::unique_ptr<std::array<Page, pagesPerChunk>>> chunks_;
};

}  // namespace headoff
