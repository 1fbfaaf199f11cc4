#include "search/best_first.hpp"

#include <algorithm>

namespace headoff {

void BestFirst::reset(const Ordering& ordering) {
  ordering_ = ordering;
  nodes_.clear();
  open_.clear(ordering.bucketWidth);
  goal_ = noNode;
  expanded_ = 0;
  if (observer_) observer_->onBegin();
}

void BestFirst::addStart(NodeId start, double cost, double estimate) {
  if (cost < nodes_.cost(start)) queue(start, cost, noNode, estimate, nodes_.cost(start));
}

std::vector<NodeId> BestFirst::pathTo(NodeId node) const {
  std::vector<NodeId> path;
  for (; node != noNode; node = nodes_.parent(node)) path.push_back(node);
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace headoff
