#include "search/node_table.hpp"

#include <algorithm>

#include "base/sort.hpp"

namespace headoff {

std::unique_ptr<NodeTable::Page> NodeTable::blankPage() {
  auto page = std::make_unique<Page>();
  page->costs.fill(infinity);
  return page;
}

NodeTable::Page* NodeTable::claim(NodeId node) {
  const auto index = static_cast<std::uint32_t>(node) >> pageBits;
  if (index >= pageCount_) {
    directory_.resize(index + 1, blank_.get());
    pageCount_ = index + 1;
  }
  const std::size_t used = claimed_.size();
  if (used == chunks_.size() * pagesPerChunk) {
    chunks_.push_back(std::make_unique<std::array<Page, pagesPerChunk>>());
  }
  claimed_.push_back(index);
  Page& page = (*chunks_[used / pagesPerChunk])[used % pagesPerChunk];
  page.costs.fill(infinity);
  page.links.fill(0);
  directory_[index] = &page;
  return &page;
}

void NodeTable::clear() {
  for (const std::uint32_t index : claimed_) directory_[index] = blank_.get();
  claimed_.clear();
}

std::vector<NodeId> NodeTable::reached() const {
  std::vector<NodeId> firsts(claimed_.begin(), claimed_.end());
  sortAll(firsts);
  std::vector<NodeId> nodes;
  for (const NodeId first : firsts) {
    for (int slot = 0; slot < pageSize; ++slot) {
      if (directory_[first]->costs[slot] < infinity) nodes.push_back(first * pageSize + slot);
    }
  }
  return nodes;
}

}  // namespace headoff
