#include "tasks/traffic/fields.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "sim/obstacles.hpp"

namespace headoff {
namespace {

constexpr int cellsInANodesTime = 32;
constexpr std::size_t flowBytesOfACell = 9;
constexpr std::size_t searchBytesOfACell = 12;
constexpr std::size_t mostCellsKeptForPictures = std::size_t{512} * 512;
constexpr std::size_t mostCellsOfOverlaidPictures = std::size_t{256} * 256;

Mobility mobilityOnField(const Stage& stage, const FieldKind& kind) {
  return Mobility(gridWithTimedDoorsOpen(stage), kind.abilities);
}

Request<bool> spreadFlow(Stage& stage, Agent& maker, SharedField& field) {
  const Mobility mobility = mobilityOnField(stage, field.kind);
  const std::size_t cells = mobility.grid().symbols().size();
  // The old field goes first, so that two of a large map are never held at once.
  field.flow = nullptr;
  field.bytes = 0;
  if (!stage.mayAllocate(cells * (flowBytesOfACell + searchBytesOfACell))) co_return false;
  const auto flow = std::make_shared<FlowField>(mobility, std::vector{field.goal});
  co_await Spend{static_cast<Budget>(cells / cellsInANodesTime)};
  auto spreading = inInstalments([&](Budget& budget) { return flow->advance(mobility, budget); });
  co_await spreading;
  Stage::countSearch(maker, flow->expanded());
  field.flow = flow;
  field.bytes = cells * flowBytesOfACell;
  co_return true;
}

// The sweeps that are bound to come before the agent can arrive. Counting their memory now stops a hopeless
// run at once, and not after minutes of sweeping.
int sweepsAhead(const Stage& stage, const Agent& self, const SharedField& field) {
  const double seconds = distance(stage.positionOf(self), field.goal.centre()) / self.speed;
  const double ticks = 1 + (field.kind.target < 0 ? seconds * ticksPerSecond : 0);
  return static_cast<int>(std::min<double>(ticks * field.kind.sweeps, limits::sceneSide));
}

Request<bool> spreadScent(Stage& stage, Agent& maker, SharedField& field) {
  const Mobility mobility = mobilityOnField(stage, field.kind);
  if (!field.scent) field.scent = std::make_shared<Diffusion>(mobility, field.goal);
  if (field.scent.use_count() > 1) field.scent = std::make_shared<Diffusion>(*field.scent);
  Diffusion& scent = *field.scent;
  scent.moveGoal(field.goal);
  const std::size_t bytes = scent.bytesAfter(sweepsAhead(stage, maker, field));
  if (bytes > field.bytes && !stage.mayAllocate(bytes - field.bytes)) co_return false;
  field.bytes = std::max(field.bytes, bytes);

  std::int64_t swept = 0;
  auto sweeping = inInstalments([&](Budget& budget) {
    const std::int64_t allowed = std::min<Budget>(budget, INT32_MAX) * cellsInANodesTime;
    std::int64_t left = allowed;
    const bool isDone = scent.advanceSweep(mobility, left);
    budget -= 1 + (allowed - left) / cellsInANodesTime;
    swept += allowed - left;
    return isDone;
  });
  for (int sweep = 0; sweep < field.kind.sweeps; ++sweep) co_await sweeping;
  maker.expanded += swept;
  // Its walkers will ask whether a way leads to the goal. This empty search labels the map within the budget.
  PathFinder& finder = finderWithout(stage, Clearing::timedDoors);
  finder.begin(field.goal, field.goal, {.abilities = field.kind.abilities});
  co_await finder;
  co_return true;
}

}  // namespace

std::size_t Fields::bytes() const {
  std::size_t bytes = 0;
  for (const auto& [serial, field] : fields_) bytes += field.bytes;
  return bytes;
}

const SharedField* Fields::fieldOf(const Agent& agent) const {
  const auto entry = serialOfAgent_.find(agent.index);
  return entry == serialOfAgent_.end() ? nullptr : &fields_.at(entry->second);
}

void Fields::leave(int agent) {
  const auto entry = serialOfAgent_.find(agent);
  if (entry == serialOfAgent_.end()) return;
  if (--fields_.at(entry->second).users == 0) fields_.erase(entry->second);
  serialOfAgent_.erase(entry);
}

SharedField& Fields::join(const Stage& stage, const Agent& self, const FieldKind& kind) {
  const SharedField* before = fieldOf(self);
  if (before != nullptr && before->kind == kind) return fields_.at(serialOfAgent_.at(self.index));
  // One who is given another goal keeps the scent that has spread.
  const bool keepsScent = before != nullptr && kind.sweeps > 0 && before->kind.abilities == kind.abilities;
  SharedField fresh{.kind = kind, .scent = keepsScent ? before->scent : nullptr};
  leave(self.index);

  auto shared = std::ranges::find(fields_, kind, [](const auto& entry) { return entry.second.kind; });
  if (shared == fields_.end()) {
    const bool isDrawn = stage.grid().symbols().size() <= mostCellsKeptForPictures;
    for (const Agent& other : stage.agents()) {
      if (other.removed || (!other.running() && !isDrawn)) leave(other.index);
    }
    shared = fields_.emplace(fieldsMade_++, std::move(fresh)).first;
  }
  serialOfAgent_[self.index] = shared->first;
  ++shared->second.users;
  return shared->second;
}

Request<bool> Fields::renew(Stage& stage, Agent& self, FieldKind kind, Cell goal) {
  SharedField& field = join(stage, self, kind);
  const bool diffuses = kind.sweeps > 0;
  const std::uint64_t version = diffuses ? stage.tick() : stampWithout(stage, Clearing::timedDoors);
  if (field.version == version && (diffuses || field.goal == goal)) co_return true;
  field.goal = goal;
  field.maker = self.index;
  field.version.reset();
  Request<bool> spreading = diffuses ? spreadScent(stage, self, field) : spreadFlow(stage, self, field);
  const bool fits = co_await spreading;
  if (fits) field.version = version;
  field.picture = nullptr;
  co_return fits;
}

void Fields::drawFor(const Stage& stage, const Agent& self, Overlay& overlay) const {
  const SharedField* field = fieldOf(self);
  if (field == nullptr || (!field->flow && !field->scent)) return;
  const auto olderFields = std::distance(fields_.begin(), fields_.find(serialOfAgent_.at(self.index)));
  if (olderFields * stage.grid().symbols().size() >= mostCellsOfOverlaidPictures) return;
  for (const auto& [index, serial] : serialOfAgent_) {
    const Agent& other = stage.agents()[index];
    const bool outlasts = other.outcomeTime > self.outcomeTime;
    const bool precedes = other.outcomeTime == self.outcomeTime && index < self.index;
    if ((outlasts || precedes) && !other.removed && fieldOf(other) == field) return;
  }
  if (!field->picture) {
    field->picture = field->scent
                         ? std::make_shared<FieldPicture>(*field->scent, mobilityOnField(stage, field->kind))
                         : std::make_shared<FieldPicture>(*field->flow, stage.grid());
  }
  overlay.setOwner(-1);
  field->picture->draw(overlay);
  overlay.setOwner(self.index);
}

}  // namespace headoff
