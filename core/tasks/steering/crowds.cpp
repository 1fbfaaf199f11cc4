#include "tasks/steering/crowds.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

constexpr int mostCrowds = 16;
constexpr int mostArrowsAcross = 40;
// In search nodes.
constexpr Budget costOfADiscStep = 4;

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

Numbers arrowsOf(const HeadingField& field, const Mobility& mobility) {
  const Grid& grid = mobility.grid();
  const int stride = std::max(grid.width(), grid.height()) / mostArrowsAcross + 1;
  std::vector<Vec> ends;
  for (int y = stride / 2; y < grid.height(); y += stride) {
    for (int x = stride / 2; x < grid.width(); x += stride) {
      const Cell cell{x, y};
      const Vec half = field.heading(mobility, cell) * (0.25 * stride);
      if (half != Vec{}) ends.insert(ends.end(), {cell.centre() - half, cell.centre() + half});
    }
  }
  return ends;
}

std::string explainEnd(const Crowd& crowd, Cell goal, const Mobility& mobility, double now) {
  const std::size_t left = crowd.members().size();
  if (left == 0) return say("All {} have reached {} by {} s.", crowd.arrived(), goal, now);
  if (!mobility.canStand(goal))
    return say("No path: the goal {} is blocked, so {} stand waiting.", goal, left);
  return say("{} have reached {}; {} have no path to it.", crowd.arrived(), goal, left);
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

bool Crowds::Entry::hasCurrentField(const Grid& grid) const {
  return field && field->goal() == goal && field->flow().stamp() == grid.stamp();
}

// A change to the map is heeded only when the crowd next moves, so that a stroke of many edits costs one
// field.
bool Crowds::needsField(const Stage& stage, const Entry& entry) const {
  if (entry.hasCurrentField(stage.grid())) return false;
  const bool isAboutToMove = stage.tick() != lastTick_ && !entry.crowd.members().empty();
  return isNewlyConfigured_ || isAboutToMove;
}

Request<> Crowds::catchUp(Stage& stage) {
  if (entries_.empty()) return Done{};
  return prepare(stage);
}

Request<> Crowds::prepare(Stage& stage) {
  const Mobility mobility(stage.grid());
  std::uint64_t seed = stage.seed();
  for (Entry& entry : entries_) {
    ++seed;
    if (needsField(stage, entry)) {
      const auto field = std::make_shared<HeadingField>(mobility, entry.goal);
      co_await inInstalments([&](Budget& budget) { return field->advance(mobility, budget); });
      entry.field = field;
      if (entry.outcome == Outcome::noPath) entry.outcome = Outcome::running;
      entry.arrows = arrowsOf(*field, mobility);
    }
    if (entry.hasSetOut) continue;
    const Walls walls(mobility);
    const std::vector<Vec> places = co_await spreadOver(entry.placement, walls, Random(seed));
    for (const Vec place : places) entry.crowd.add(place);
    entry.hasSetOut = true;
    const bool allFit = std::ssize(places) == entry.placement.count;
    recordAtGoal(stage, entry.goal, "plan",
                 say("{} set out for {}, sharing one search of {} cells{}.", places.size(), entry.goal,
                     entry.field->flow().expanded(), allFit ? "" : "; their area has no room for more"));
  }
  isNewlyConfigured_ = false;
  co_return {};
}

void Crowds::addMembersTo(NeighbourGrid& everyone) const {
  for (const Entry& entry : entries_) {
    for (const Disc& member : entry.crowd.members()) everyone.add(member);
  }
}

void Crowds::tick(Stage& stage) {
  lastTick_ = stage.tick();
  if (std::ranges::all_of(entries_, [](const Entry& entry) { return entry.crowd.members().empty(); })) return;
  NeighbourGrid& everyone = stage.scratch<CrowdScratch>().everyone;
  gatherDiscs(stage, timeOfTick(stage.tick() - 1), everyone);
  int firstIndex = static_cast<int>(stage.agents().size());
  for (Entry& entry : entries_) {
    const int count = static_cast<int>(entry.crowd.members().size());
    if (count > 0) step(stage, entry, everyone, firstIndex);
    firstIndex += count;
  }
  stage.charge(costOfADiscStep * everyone.size());
}

void Crowds::step(Stage& stage, Entry& entry, const NeighbourGrid& everyone, int firstIndex) {
  Crowd& crowd = entry.crowd;
  const Mobility mobility(stage.grid());
  crowd.step(mobility, *entry.field, everyone, firstIndex, tickSeconds);
  const bool hasEnded = crowd.members().empty() || crowd.isStranded();
  if (!hasEnded || entry.outcome != Outcome::running) return;
  entry.outcome = crowd.isStranded() ? Outcome::noPath : Outcome::arrived;
  entry.outcomeTime = stage.now();
  entry.why = explainEnd(crowd, entry.goal, mobility, stage.now());
  recordAtGoal(stage, entry.goal, nameOf(entry.outcome), entry.why);
}

bool Crowds::busy(const Stage& stage) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    const bool mayMove = entry.outcome == Outcome::running || !entry.hasCurrentField(stage.grid());
    return mayMove && !entry.crowd.members().empty();
  });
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
