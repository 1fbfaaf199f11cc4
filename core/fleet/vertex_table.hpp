#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace headoff::fleet {

// A cell of a Floor. Numbers follow the order of discovery, so no result may depend on them.
using Vertex = int;
constexpr Vertex noVertex = -1;
constexpr int nobody = -1;

// Vertices are numbered in square patches.
constexpr int patchSide = 16;
constexpr unsigned patchCells = patchSide * patchSide;

// A value for each vertex. It takes memory only for the patches that have been written to.
template <class T>
class VertexTable {
 public:
  explicit VertexTable(T blank = {}) : blank_(std::move(blank)) {}

  [[gnu::always_inline]] const T& operator[](Vertex vertex) const {
    const Page* page = pageOf(vertex);
    return page != nullptr ? (*page)[vertex % patchCells] : blank_;
  }
  [[gnu::always_inline]] T& edit(Vertex vertex) {
    Page* page = pageOf(vertex);
    return (page != nullptr ? *page : addPage(vertex))[vertex % patchCells];
  }
  std::size_t bytes() const { return pageCount_ * sizeof(Page) + pages_.size() * sizeof(std::uint64_t); }

 private:
  using Page = std::array<T, patchCells>;

  [[gnu::always_inline]] Page* pageOf(Vertex vertex) const {
    const std::size_t patch = vertex / patchCells;
    return patch < pages_.size() ? pages_[patch].get() : nullptr;
  }
  Page& addPage(Vertex vertex) {
    const std::size_t patch = vertex / patchCells;
    if (patch >= pages_.size()) pages_.resize(patch + 1);
    pages_[patch] = std::make_unique<Page>();
    pages_[patch]->fill(blank_);
    ++pageCount_;
    return *pages_[patch];
  }

  T blank_;
  std::vector<std::unique_ptr<Page>> pages_;
  std::size_t pageCount_ = 0;
};

}  // namespace headoff::fleet
