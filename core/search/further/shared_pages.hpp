#pragma once

#include <array>
#include <memory>
#include <vector>

#include "search/node_table.hpp"

namespace headoff {

// An item for each node, in pages that are made on first write. Copies share a page until one writes to it,
// so a checkpoint costs only what has changed since the last.
template <class Item>
class SharedPages {
 public:
  explicit SharedPages(std::size_t nodes) : pages_((nodes + pageSize - 1) / pageSize) {}

  Item operator[](NodeId node) const {
    const Page* page = pages_[node / pageSize].get();
    return page != nullptr ? (*page)[node % pageSize] : Item{};
  }

  Item& write(NodeId node) {
    std::shared_ptr<Page>& page = pages_[node / pageSize];
    if (!page) ++pagesMade_;
    if (page.use_count() != 1) page = std::make_shared<Page>(page ? *page : Page{});
    return (*page)[node % pageSize];
  }

  std::size_t bytes() const { return pages_.size() * sizeof(pages_[0]) + pagesMade_ * sizeof(Page); }

 private:
  static constexpr int pageSize = 64;
  using Page = std::array<Item, pageSize>;

  std::vector<std::shared_ptr<Page>> pages_;
  std::size_t pagesMade_ = 0;
};

}  // namespace headoff
