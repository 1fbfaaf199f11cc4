#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace headoff {

// A heap sort. Each use of std::sort adds about 4 kB to the WebAssembly download, and this a tenth of that.
// The order must be total, since ties fall differently on each platform.
template <class T, class Before = std::less<>>
void sortAll(std::vector<T>& items, Before before = {}) {
  std::make_heap(items.begin(), items.end(), before);
  std::sort_heap(items.begin(), items.end(), before);
}

// Sorts them, and keeps one of each.
template <class T>
void sortDistinct(std::vector<T>& items) {
  sortAll(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace headoff
