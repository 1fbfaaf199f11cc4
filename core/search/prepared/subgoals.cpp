#include "search/prepared/subgoals.hpp"

#include <array>
#include <bit>

#include "search/jump_scan.hpp"

namespace headoff::prepared {
namespace {

constexpr int mostSubgoals = 1 << 17;
constexpr std::size_t mostLinks = 1 << 19;
constexpr int anyDistance = std::numeric_limits<int>::max();

// The two straight moves along which a leading move scans.
std::array<Cell, 2> sidesOf(Cell lead) {
  return lead.y == 0 ? std::array{Cell{0, 1}, Cell{0, -1}} : std::array{Cell{lead.x, 0}, Cell{0, lead.y}};
}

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
Edge Subgoals::link(Cell from, Cell to) const {
  const Cell offset = to - from;
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  const int diagonals = hasDiagonals_ ? std::min(across, down) : 0;
  const auto moveIf = [](bool isTaken, Cell along) {
    return static_cast<unsigned>(isTaken) << moveTowards(along);
  };
  const unsigned moves = moveIf(diagonals > 0, offset) | moveIf(across > diagonals, {offset.x, 0}) |
                         moveIf(down > diagonals, {0, offset.y});
  // In moveOffsets, opposite moves are two places apart within each four.
  const unsigned backwards = (moves & 0x33) << 2 | (moves & 0xcc) >> 2;
  const double cost = (across + down - 2 * diagonals) + diagonals * snapped(sqrt2);
  return {cost, static_cast<std::uint32_t>(subgoalAt(to)), moves, 0, backwards};
}

// Links to the origin the first subgoal within `reach` steps, if no wall comes first. Returns the reach that
// is left to the next scan of a sweep: whatever lies beyond is as near by way of a subgoal.
[[gnu::always_inline]] inline int Subgoals::scan(Cell origin, Cell from, Cell move, int reach,
                                                 std::vector<Edge>& links) const {
  const BitGrid& bits = move.y == 0 ? plainRows_ : plainColumns_;
  const int position = bits.positionOf(move.y == 0 ? from : Cell{from.y, from.x});
  const int run = runAfter(bits.view(), position, move.x + move.y > 0, reach);
  if (run >= reach) return reach;
  const Cell end{from.x + move.x * (run + 1), from.y + move.y * (run + 1)};
  if (open_[end]) links.push_back(link(origin, end));
  return run;
}

// `moves` are the first moves to try.
void Subgoals::findLinks(Cell from, unsigned moves, std::vector<Edge>& links) const {
  links.clear();
  std::array<int, 4> reaches{};
  for (int move = 0; move < 4; ++move) {
    if (!hasDiagonals_ && moveOffsets[move].y == 0) continue;
    const std::size_t before = links.size();
    reaches[move] = scan(from, from, moveOffsets[move], anyDistance, links);
    if ((moves >> move & 1) == 0) links.resize(before);
  }
  for (int move = 0; move < 8; ++move) {
    const Cell lead = moveOffsets[move];
    const bool leads = hasDiagonals_ ? move >= 4 : lead.y == 0;
    if (!leads || (moves >> move & 1) == 0) continue;
    const auto [first, second] = sidesOf(lead);
    int firstReach = reaches[moveTowards(first)];
    int secondReach = reaches[moveTowards(second)];
    for (Cell cell = from; canStep(cell, move);) {
      cell = cell + lead;
      if (!plainRows_[cell]) {
        links.push_back(link(from, cell));
        break;
      }
      if (firstReach > 0) firstReach = scan(from, cell, first, firstReach, links);
      if (secondReach > 0) secondReach = scan(from, cell, second, secondReach, links);
    }
  }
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
  // Each link is found from only one of its ends.
  constexpr unsigned onward = bitOf({1, 0}) | bitOf({0, 1}) | bitOf({1, 1}) | bitOf({-1, 1});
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
        findLinks(cell, onward, links);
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
    findLinks(cell, ~0U, links);
  } else {
    links.assign(1, link(cell, cell));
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
