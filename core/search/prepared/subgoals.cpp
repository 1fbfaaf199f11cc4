#include "search/prepared/subgoals.hpp"

#include <array>
#include <bit>

#include "search/jump_scan.hpp"

namespace headoff::prepared {
namespace {

constexpr int mostSubgoals = 1 << 17;
constexpr std::size_t mostLinks = 1 << 19;
constexpr int anyDistance = std::numeric_limits<int>::max();

// For each block of three by three cells, whether some way into its middle has a forced move.
std::array<bool, 512> blocksThatForceTurns(const MoveTable& moves) {
  constexpr unsigned emptyBlock = 511;
  std::array<bool, 512> forces{};
  for (unsigned block = 0; block < forces.size(); ++block) {
    for (int back = 0; back < 8; ++back) {
      const auto& onward = moves[placeInBlock(Cell{} - moveOffsets[back])];
      if ((moves[noArrival][block] >> back & 1) != 0)
        forces[block] |= (onward[block] & ~onward[emptyBlock]) != 0;
    }
  }
  return forces;
}

// How many set bits follow the position, rightwards or leftwards. It may stop counting once past `enough`.
[[gnu::always_inline]] inline int runAfter(BitGrid::View bits, int position, bool rightwards, int enough) {
  for (int passed = 0;; passed += BitGrid::windowCells) {
    const int run = rightwards ? std::countr_one(bits.from(position + passed + 1))
                               : std::countl_one(bits.upTo(position - passed - 1));
    if (run < BitGrid::windowCells || passed + run >= enough) return passed + run;
  }
}

}  // namespace

Subgoals::Subgoals(const Terrain& terrain)
    : moves_(&jumpMoves(terrain.grid().rules())),
      freshMoves_(&freshMoves(terrain.grid().rules())),
      hasDiagonals_(terrain.grid().rules().moves == 8),
      open_(terrain.rows()),
      plainRows_(open_) {
  const std::array<bool, 512> forcesTurns = blocksThatForceTurns(*moves_);
  for (int y = 0; y < open_.height(); ++y) {
    for (int x = 0; x < open_.width(); ++x) {
      if (x % 64 == 0) countsBefore_.push_back(count_);
      if (!forcesTurns[open_.around({x, y})]) continue;
      plainRows_.set({x, y}, false);
      ++count_;
    }
  }
  plainColumns_ = plainRows_.transposed();
}

std::size_t Subgoals::bytes() const {
  constexpr std::size_t bitGrids = 3;
  return countsBefore_.size() * (bitGrids * sizeof(std::uint64_t) + sizeof(NodeId));
}

NodeId Subgoals::subgoalAt(Cell cell) const {
  const int word = cell.x >> 6;
  const std::uint64_t subgoals = subgoalsIn(cell.y, word);
  return countsBefore_[cell.y * open_.wordsPerRow() + word] +
         std::popcount(subgoals & ((1ULL << (cell.x & 63)) - 1));
}

// To a subgoal. A link's moves may come in any order.
void Subgoals::addLink(Cell from, Cell to, std::vector<Edge>& links) const {
  const Cell offset = to - from;
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  const int diagonals = hasDiagonals_ ? std::min(across, down) : 0;
  const int signs = static_cast<int>(offset.x < 0) + 2 * static_cast<int>(offset.y < 0);
  static constexpr std::array<unsigned, 4> diagonal{bitOf({1, 1}), bitOf({-1, 1}), bitOf({1, -1}),
                                                    bitOf({-1, -1})};
  static constexpr std::array<unsigned, 2> horizontal{bitOf({1, 0}), bitOf({-1, 0})};
  static constexpr std::array<unsigned, 2> vertical{bitOf({0, 1}), bitOf({0, -1})};
  const unsigned moves = diagonal[signs] * static_cast<unsigned>(diagonals > 0) |
                         horizontal[signs & 1] * static_cast<unsigned>(across > diagonals) |
                         vertical[signs >> 1] * static_cast<unsigned>(down > diagonals);
  // In moveOffsets, opposite moves are two places apart within each four.
  const unsigned backwards = (moves & 0x33) << 2 | (moves & 0xcc) >> 2;
  const double cost = (across + down - 2 * diagonals) + diagonals * snapped(sqrt2);
  links.push_back({cost, subgoalAt(to), moves, 0, backwards});
}

// Links the cell at which a scan has stopped, unless it is a wall.
void Subgoals::linkIfOpen(Cell from, Cell to, std::vector<Edge>& links) const {
  if (open_[to]) addLink(from, to, links);
}

// Returns how many steps it could take.
int Subgoals::scan(Cell from, Cell move, std::vector<Edge>& links) const {
  const BitGrid& bits = move.y == 0 ? plainRows_ : plainColumns_;
  const int position = bits.positionOf(move.y == 0 ? from : Cell{from.y, from.x});
  const int run = runAfter(bits.view(), position, move.x + move.y > 0, anyDistance);
  linkIfOpen(from, {from.x + move.x * (run + 1), from.y + move.y * (run + 1)}, links);
  return run;
}

// A diagonal scans along its two parts, and a horizontal both down and up. No scan reaches further than the
// one before it, since whatever lies beyond is as near by way of a subgoal.
template <int Dx, int Dy>
void Subgoals::sweep(Cell from, int firstReach, int secondReach, std::vector<Edge>& links) const {
  constexpr Cell first = Dy == 0 ? Cell{0, 1} : Cell{Dx, 0};
  constexpr Cell second = Dy == 0 ? Cell{0, -1} : Cell{0, Dy};
  constexpr int move = std::countr_zero(bitOf({Dx, Dy}));
  const BitGrid::View rows = plainRows_.view();
  const BitGrid::View columns = plainColumns_.view();
  int inRows = plainRows_.positionOf(from);
  int inColumns = plainColumns_.positionOf({from.y, from.x});
  for (Cell cell = from;;) {
    inRows += Dx + Dy * rows.pitch();
    inColumns += Dy + Dx * columns.pitch();
    const bool isPlain = rows.at(inRows);
    const bool isSurelyLegal = isPlain && firstReach > 0 && secondReach > 0;
    if (!isSurelyLegal && !canStep(cell, move)) return;
    cell = cell + Cell{Dx, Dy};
    if (!isPlain) {
      addLink(from, cell, links);
      return;
    }
    const int firstRun =
        runAfter(Dy == 0 ? columns : rows, Dy == 0 ? inColumns : inRows, first.x + first.y > 0, firstReach);
    if (firstRun < firstReach) {
      firstReach = firstRun;
      linkIfOpen(from, {cell.x + first.x * (firstRun + 1), cell.y + first.y * (firstRun + 1)}, links);
    }
    const int secondRun = runAfter(columns, inColumns, second.y > 0, secondReach);
    if (secondRun < secondReach) {
      secondReach = secondRun;
      linkIfOpen(from, {cell.x, cell.y + second.y * (secondRun + 1)}, links);
    }
  }
}

// With `onlyOnward`, it tries one of each two opposite directions, so a link is found from only one end.
void Subgoals::findLinks(Cell from, bool onlyOnward, std::vector<Edge>& links) const {
  links.clear();
  const int up = scan(from, {0, -1}, links);
  const int left = hasDiagonals_ ? scan(from, {-1, 0}, links) : 0;
  if (onlyOnward) links.clear();
  const int down = scan(from, {0, 1}, links);
  if (!hasDiagonals_) {
    sweep<1, 0>(from, down, up, links);
    if (!onlyOnward) sweep<-1, 0>(from, down, up, links);
    return;
  }
  const int right = scan(from, {1, 0}, links);
  sweep<1, 1>(from, right, down, links);
  sweep<-1, 1>(from, left, down, links);
  if (onlyOnward) return;
  sweep<-1, -1>(from, left, up, links);
  sweep<1, -1>(from, right, up, links);
}

Corner Subgoals::cornerAt(Cell cell) const {
  Corner corner{placeOf(cell), {}};
  const unsigned block = open_.around(cell);
  for (int back = 0; back < 8; ++back) {
    const Cell behind = moveOffsets[back];
    unsigned moves = (*freshMoves_)[placeInBlock(Cell{} - behind)][block];
    // Two diagonals at a right angle are longer than the two straight steps between their ends.
    if (back >= 4 && open_[cell + Cell{behind.x, 0}]) moves &= ~(1U << moveTowards({behind.x, -behind.y}));
    if (back >= 4 && open_[cell + Cell{0, behind.y}]) moves &= ~(1U << moveTowards({-behind.x, behind.y}));
    corner.opposites[back] = moves;
  }
  return corner;
}

std::optional<CornerGraph> Subgoals::graph() const {
  if (count_ > mostSubgoals) return std::nullopt;
  CornerGraph graph;
  graph.corners.reserve(count_);
  graph.edges.resize(count_);
  std::vector<Edge> links;
  std::size_t linkCount = 0;
  for (int y = 0; y < open_.height(); ++y) {
    for (int word = 0; word < open_.wordsPerRow(); ++word) {
      for (std::uint64_t bits = subgoalsIn(y, word); bits != 0; bits &= bits - 1) {
        const Cell cell{64 * word + std::countr_zero(bits), y};
        const auto subgoal = static_cast<NodeId>(graph.corners.size());
        graph.corners.push_back(cornerAt(cell));
        findLinks(cell, true, links);
        linkCount += links.size();
        if (linkCount > mostLinks) return std::nullopt;
        graph.edges[subgoal].insert(graph.edges[subgoal].end(), links.begin(), links.end());
        for (const Edge& edge : links) graph.edges[edge.to].push_back(edge.reversed(subgoal));
      }
    }
  }
  return graph;
}

void Subgoals::findEntrances(Cell cell, std::vector<Edge>& links) const {
  if (plainRows_[cell]) {
    findLinks(cell, false, links);
  } else {
    links.clear();
    addLink(cell, cell, links);
  }
}

bool Subgoals::isDirect(Cell from, Cell to) const {
  while (from != to) {
    const Cell ahead = signOf(to - from);
    const Cell step = hasDiagonals_ || ahead.x == 0 ? ahead : Cell{ahead.x, 0};
    if (!canStep(from, moveTowards(step))) return false;
    from = from + step;
  }
  return true;
}

}  // namespace headoff::prepared
