#include "tasks/steering/crowds.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/occupants.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

constexpr int mostCrowds = 16;
constexpr int mostArrowsAcross = 40;
// In search nodes.
constexpr Budget costOfADiscStep = 4;
constexpr Budget cellsCopiedForANode = 64;
// On average, all crowds together spend no more than this on keeping up with obstacles.
constexpr int cellsRefreshedInATick = 2000;

struct CrowdScratch {
  NeighbourGrid everyone;
};

Value checkArea(const Value& area, const std::string& field, const Context& /*context*/) {
  if (area.items().size() != 2) refuse(field, "must be two opposite corners, such as [[0, 0], [9, 5]].");
  return area;
}

Value checkTotal(const Value& crowds, const std::string& field, const Context& context) {
  auto total = std::ssize(context.scene["agents"].items());
  for (const Value& crowd : crowds.items()) total += crowd["count"].integer();
  if (total > limits::agents) {
    refuseOverLimit(field, say("bring the scene to {} agents; the limit is {}.", total, limits::agents));
  }
  return crowds;
}

CrowdSettings readCrowdSettings(const Value& crowd) {
  return {readDiscSettings(crowd), crowd["speed"].number(), crowd["reach"].number()};
}

Placement readPlacement(const Value& crowd) {
  const std::vector<Value>& corners = crowd["area"].items();
  return {corners[0].cell(), corners[1].cell(), crowd["count"].integer(), crowd["radius"].number()};
}

void recordAtGoal(Stage& stage, Cell goal, const char* type, std::string why) {
  stage.record({stage.now(), -1, type, std::move(why), Value::record({{"at", goal}})});
}

Numbers discsOf(const Crowd& crowd) {
  std::vector<float> discs;
  discs.reserve(3 * crowd.members().size());
  for (const Disc& member : crowd.members()) {
    for (const double number : {member.at.x, member.at.y, member.radius}) {
      discs.push_back(static_cast<float>(number));
    }
  }
  return discs;
}

Numbers arrowsOf(const HeadingField& field) {
  const Grid& grid = field.grid();
  const int stride = std::max(grid.width(), grid.height()) / mostArrowsAcross + 1;
  std::vector<Vec> ends;
  for (int y = stride / 2; y < grid.height(); y += stride) {
    for (int x = stride / 2; x < grid.width(); x += stride) {
      const Cell cell{x, y};
      const Vec half = field.flow().distance(cell) < infinity
                           ? field.courseAt(cell.centre()).heading * (0.25 * stride)
                           : Vec{};
      if (half != Vec{}) ends.insert(ends.end(), {cell.centre() - half, cell.centre() + half});
    }
  }
  return ends;
}

std::string explainEnd(const Stage& stage, const Crowd& crowd, Cell goal) {
  const std::size_t left = crowd.members().size();
  if (left == 0) return say("All {} have reached {} by {} s.", crowd.arrived(), goal, stage.now());
  if (crowd.census().stuck > 0) {
    return say("{} have reached {}; {} have long got no nearer, with no way past.", crowd.arrived(), goal,
               left);
  }
  if (!Mobility(gridWithTimedDoorsOpen(stage)).canStand(goal)) {
    return say("No path: the goal {} is blocked, so {} stand waiting.", goal, left);
  }
  return say("{} have reached {}; {} have no path to it.", crowd.arrived(), goal, left);
}

// Null when the run has no memory left for it.
Request<std::shared_ptr<const HeadingField>> spreadField(Stage& stage, Grid grid, Cell goal, double radius) {
  if (!stage.mayAllocate(HeadingField::bytesFor(grid))) co_return nullptr;
  const auto field = std::make_shared<HeadingField>(grid, goal, radius);
  co_await Spend{std::ssize(grid.symbols()) / cellsCopiedForANode};
  co_await *field;
  co_return field;
}

bool strandsAnyone(const Crowd& crowd, const HeadingField& before, const HeadingField& after) {
  return std::ranges::any_of(crowd.members(), [&](const Disc& member) {
    return after.courseAt(member.at).remaining == infinity && before.courseAt(member.at).remaining < infinity;
  });
}

}  // namespace

SceneKey Crowds::key() {
  Params fields{Param::list("area", "Two corners of where it starts.", Param::cell("corner", ""), 2)
                    .checkedBy(checkArea)
                    .required(),
                Param::cell("to", "Where it is going.").required(),
                Param::integer("count", "How many set out, if the area has room.", 200, 1, limits::agents),
                speedParam(),
                Param::number("reach", "Members leave when this near the goal.", 2, 0.5, 1000, "cells")};
  for (Param& param : discParams()) fields.push_back(std::move(param));
  return {Param::list("crowds", "Crowds that follow a flow field.", Param::record("crowd", "", fields),
                      mostCrowds)
              .checkedBy(checkTotal),
          [] { return std::make_unique<Crowds>(); }};
}

// A crowd that would be placed just as before carries on from where it is.
void Crowds::configure(Stage& /*stage*/, const Value& value) {
  std::vector<Entry> before = std::exchange(entries_, {});
  for (const Value& crowd : value.items()) {
    Entry entry{.placement = readPlacement(crowd)};
    const auto same = std::ranges::find(before, entry.placement, &Entry::placement);
    if (same != before.end()) {
      entry = std::move(*same);
      before.erase(same);
    }
    entry.goal = crowd["to"].cell();
    entry.crowd.configure(readCrowdSettings(crowd));
    entries_.push_back(std::move(entry));
  }
  isNewlyConfigured_ = true;
}

// A painted change is heeded only when the crowd next moves, so that a stroke of many edits costs one field.
bool Crowds::mustHaveField(const Stage& stage, const Entry& entry) const {
  if (!entry.field || entry.field->goal() != entry.goal) return true;
  const bool isAboutToMove = stage.tick() != lastTick_ && !entry.crowd.members().empty();
  return entry.terrainStamp != stage.terrain().stamp() && (isNewlyConfigured_ || isAboutToMove);
}

Request<> Crowds::catchUp(Stage& stage) {
  if (entries_.empty()) return Done{};
  return prepare(stage);
}

Request<> Crowds::prepare(Stage& stage) {
  // Like an agent, a crowd that has given up tries again after an edit.
  const bool followsEdit = stage.tick() == lastTick_ && stage.revision() != lastRevision_;
  std::uint64_t seed = stage.seed();
  for (Entry& entry : entries_) {
    ++seed;
    if (followsEdit && entry.outcome != Outcome::running && !entry.crowd.members().empty()) {
      entry.outcome = Outcome::running;
      entry.crowd.renewPatience();
      entry.wait.end();
    }
    if (mustHaveField(stage, entry)) co_await renewField(stage, entry, entry.standers);
    if (stage.isHalted()) co_return {};
    if (!entry.hasSetOut) co_await setOut(stage, entry, Random(seed));
  }
  isNewlyConfigured_ = false;
  if (stage.tick() != lastTick_ && stage.tick() >= nextRefreshTick_) co_await refreshOne(stage);
  co_return {};
}

Request<> Crowds::setOut(Stage& stage, Entry& entry, Random random) {
  const Walls walls{Mobility(stage.grid())};
  const std::vector<Vec> places = co_await spreadOver(entry.placement, walls, random);
  for (const Vec place : places) entry.crowd.add(place);
  entry.hasSetOut = true;
  const bool allFit = std::ssize(places) == entry.placement.count;
  recordAtGoal(stage, entry.goal, "plan",
               say("{} set out for {}, sharing one search of {} cells{}.", places.size(), entry.goal,
                   entry.field->flow().expanded(), allFit ? "" : "; their area has no room for more"));
  co_return {};
}

// Obstacles may move in every tick, so fields take turns to catch up with them. Members meanwhile wait before
// any that their field does not know.
Request<> Crowds::refreshOne(Stage& stage) {
  for (int tries = 0; tries < std::ssize(entries_); ++tries) {
    nextToRefresh_ = (nextToRefresh_ + 1) % static_cast<int>(entries_.size());
    Entry& entry = entries_[nextToRefresh_];
    if (entry.crowd.members().empty()) continue;
    std::vector<Cell> standers;
    const bool isHeldUp = entry.crowd.census().heldUp > 0 && entry.crowd.settings().disc.hasRightOfWay();
    if (isHeldUp || entry.goesRound) {
      NeighbourGrid& everyone = stage.scratch<CrowdScratch>().everyone;
      gatherDiscs(stage, timeOfTick(stage.tick() - 1), everyone);
      standers = cellsOfStanders(stage, everyone, entry.goal);
    }
    if (entry.revision == unforeseenRevision(stage) && standers == entry.standers) continue;
    nextRefreshTick_ = stage.tick() + static_cast<int>(stage.grid().symbols().size()) / cellsRefreshedInATick;
    co_await renewField(stage, entry, std::move(standers));
    break;
  }
  co_return {};
}

Request<> Crowds::renewField(Stage& stage, Entry& entry, std::vector<Cell> standers) {
  const double radius = entry.placement.radius;
  Grid grid = gridWithTimedDoorsOpen(stage);
  const bool hasSameGoal = entry.field && entry.field->goal() == entry.goal;
  std::shared_ptr<const HeadingField> field = entry.field;
  if (!hasSameGoal || field->grid().symbols() != grid.symbols()) {
    field = co_await spreadField(stage, grid, entry.goal, radius);
    if (!field) co_return {};
  }
  entry.goesRound = false;
  if (!standers.empty()) {
    for (const Cell cell : standers) grid.set(cell, Grid::solid);
    const std::shared_ptr<const HeadingField> detour = co_await spreadField(stage, grid, entry.goal, radius);
    entry.goesRound = detour && !strandsAnyone(entry.crowd, *field, *detour);
    if (entry.goesRound) field = detour;
  }
  if (hasSameGoal) {
    entry.crowd.changeField(*entry.field, *field);
  } else {
    entry.crowd.renewPatience();
  }
  if (field != entry.field) entry.arrows = arrowsOf(*field);
  entry.field = field;
  entry.revision = unforeseenRevision(stage);
  entry.terrainStamp = stage.terrain().stamp();
  entry.standers = std::move(standers);
  co_return {};
}

void Crowds::addMembersTo(NeighbourGrid& everyone) const {
  for (const Entry& entry : entries_) {
    for (const Disc& member : entry.crowd.members()) everyone.add(member);
  }
}

void Crowds::addGroundKept(std::vector<KeptGround>& kept) const {
  for (const Entry& entry : entries_) {
    for (const Disc& member : entry.crowd.members()) {
      kept.push_back(KeptGround::cellsUnder(member.at, member.at, 2 * member.radius));
    }
  }
}

void Crowds::tick(Stage& stage) {
  lastTick_ = stage.tick();
  lastRevision_ = stage.revision();
  if (std::ranges::all_of(entries_, [](const Entry& entry) { return entry.crowd.members().empty(); })) return;
  NeighbourGrid& everyone = stage.scratch<CrowdScratch>().everyone;
  gatherDiscs(stage, timeOfTick(stage.tick() - 1), everyone);
  const IsThreatened threats = threatsOf(stage);
  int firstIndex = static_cast<int>(stage.agents().size());
  for (Entry& entry : entries_) {
    const int count = static_cast<int>(entry.crowd.members().size());
    if (count == 0) continue;
    entry.crowd.step(stage.grid(), *entry.field, everyone, firstIndex, tickSeconds, threats,
                     &stage.terrain());
    noteOutcome(stage, entry);
    firstIndex += count;
  }
  stage.charge(costOfADiscStep * everyone.size());
}

void Crowds::noteOutcome(Stage& stage, Entry& entry) {
  const Crowd& crowd = entry.crowd;
  const Crowd::Census& census = crowd.census();
  if (census.withoutAWay + census.stuck < std::ssize(crowd.members())) {
    entry.outcome = Outcome::running;
    entry.wait.end();
    return;
  }
  if (crowd.members().empty()) {
    entry.outcome = Outcome::arrived;
  } else {
    const bool isSettling = census.stuck == 0 && census.moving > 0;
    if (entry.outcome != Outcome::running || isSettling || mayYetGetOn(stage, entry)) return;
    entry.outcome = census.stuck > 0 ? Outcome::stuck : Outcome::noPath;
  }
  entry.outcomeTime = stage.now();
  entry.why = explainEnd(stage, crowd, entry.goal);
  recordAtGoal(stage, entry.goal, nameOf(entry.outcome), entry.why);
}

// Its field is out of date, or only moving obstacles are in its way.
bool Crowds::mayYetGetOn(const Stage& stage, Entry& entry) {
  if (!hasMovingObstacles(stage)) return entry.revision != unforeseenRevision(stage);
  if (entry.wait.endsAt() < infinity) return stage.now() < entry.wait.endsAt();
  return entry.wait.goesOn(stage, nearestCell(entry.crowd.members().front().at), entry.goal, {});
}

bool Crowds::busy(const Stage& /*stage*/) const {
  return std::ranges::any_of(entries_, [](const Entry& entry) {
    return entry.outcome == Outcome::running && !entry.crowd.members().empty();
  });
}

std::size_t Crowds::bytes() const {
  std::size_t bytes = 0;
  for (const Entry& entry : entries_) {
    bytes += entry.crowd.members().size() * sizeof(Disc);
    if (entry.field) bytes += HeadingField::bytesFor(entry.field->grid());
  }
  return bytes;
}

void Crowds::draw(const Stage& /*stage*/, Overlay& overlay) const {
  if (entries_.size() == 1) overlay.add(Form::arrows, Role::field, "Flow field", entries_.front().arrows);
  // Alternate crowds look different, so that opposing streams can be told apart.
  bool isEven = true;
  for (const Entry& entry : entries_) {
    const Crowd& crowd = entry.crowd;
    overlay.add(Form::discs, isEven ? Role::crowd : Role::good, isEven ? "Crowd" : "Other crowd",
                discsOf(crowd));
    const Vec goal = entry.goal.centre();
    overlay.add(Form::markers, Role::goal, "Goal", {goal});
    overlay.label(isEven ? Role::goal : Role::good, goal,
                  say("{} of {}", crowd.arrived(), crowd.arrived() + std::ssize(crowd.members())));
    isEven = !isEven;
  }
}

Value Crowds::answer(const Stage& /*stage*/, std::string_view topic) const {
  if (topic != "progress") return {};
  Value progress = Value::list();
  for (const Entry& entry : entries_) {
    const Crowd& crowd = entry.crowd;
    Value state = Value::record({{"walking", crowd.members().size()}, {"arrived", crowd.arrived()}});
    if (entry.outcome != Outcome::running)
      state.set("outcome", nameOf(entry.outcome)).set("time", entry.outcomeTime).set("why", entry.why);
    progress.push(std::move(state));
  }
  return progress;
}

void Crowds::addTo(Hasher& hasher) const {
  for (const Entry& entry : entries_) {
    hasher.addInteger(entry.crowd.arrived());
    for (const Disc& member : entry.crowd.members()) hasher.addNumber(member.at.x).addNumber(member.at.y);
  }
}

}  // namespace headoff
