#include <utility>

#include "../callback.hpp"
#include "../grid.hpp"
#include "numbers.hpp"

namespace headoff::wasm {
namespace {

// One search in instalments. wasm/engine/path-search.ts is the other half.
class SearchHandle {
 public:
  void attach(const emscripten::val& grid) {
    guarded([&] {
      parts_ = partsOf(grid);
      finder_ = std::make_unique<PathFinder>(*parts_.grid);
      finder_->shareWith(*parts_.finder);
    });
  }

  void begin() {
    guarded([&] {
      Arguments arguments;
      from_ = arguments.cell();
      to_ = arguments.cell();
      options_ = *parts_.options;
      if (arguments.flag()) options_.ownHeuristic = &heuristic_;
      isUnderWay_ = false;
    });
  }

  // No numbers until it has ended. After a heuristic has thrown, it starts again.
  emscripten::val advance(double nodes) {
    return guarded([&] {
      if (!std::exchange(isUnderWay_, false)) finder_->begin(from_, to_, options_);
      auto budget = static_cast<std::int64_t>(nodes);
      isUnderWay_ = !finder_->advance(budget);
      return isUnderWay_ ? Answer().view() : Answer().add(finder_->result()).view();
    });
  }

 private:
  GridParts parts_;
  std::unique_ptr<PathFinder> finder_;
  OwnHeuristic heuristic_ = [](Cell cell, Cell goal) { return callBack(cell.x, cell.y, goal.x, goal.y); };
  Cell from_;
  Cell to_;
  SearchOptions options_;
  bool isUnderWay_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(pathSearch) {
  emscripten::class_<SearchHandle>("SearchHandle")
      .constructor<>()
      .function("attach", &SearchHandle::attach)
      .function("begin", &SearchHandle::begin)
      .function("advance", &SearchHandle::advance);
}

}  // namespace headoff::wasm
