#pragma once

#include "search/node_table.hpp"

namespace headoff {

// A node as the search values it at one moment.
struct NodeValues {
  NodeId node;
  NodeId parent;
  double g;
  double h;  // before any weight
  double f;  // the priority
};

enum class Skip {
  noBetter,  // the node already has a route at least as cheap
  closed,    // the route is cheaper, but this search does not reopen nodes
};

// What some searches add to the expansion in hand.
enum class Remark {
  backwards,    // bidirectional: it belongs to the search from the goal
  meeting,      // bidirectional: both have reached the node, and g is the cheapest whole path so far
  bound,        // IDA*: it begins a round, whose bound is f
  beyondBound,  // IDA*: the node is turned down, since its f is past the bound
  raised,       // D* Lite: its g was too low, and is taken back
  settled,      // D* Lite: the node that was just relaxed needs no expanding after all
};

// Hears what a search does. It is given only copies, so it cannot change the result.
class SearchObserver {
 public:
  virtual ~SearchObserver() = default;
  // A search starts afresh. One question may take several, as when a partial path is wanted.
  virtual void onBegin() {}
  // The node leaves the open list. This is also heard for the goal.
  virtual void onPop(const NodeValues& /*popped*/) {}
  // The node takes a new cost and parent, and is queued. `before` is infinity on first sight.
  virtual void onRelax(const NodeValues& /*relaxed*/, double /*before*/) {}
  // A route of cost `offered` through `from` is turned down.
  virtual void onSkip(NodeId /*node*/, NodeId /*from*/, double /*offered*/, Skip /*why*/) {}
  // A jump point scan ran in a line between these cells, and ended on a jump point or else before a wall.
  virtual void onScan(NodeId /*from*/, NodeId /*to*/, bool /*found*/) {}
  virtual void onRemark(Remark /*remark*/, const NodeValues& /*values*/) {}
};

}  // namespace headoff
