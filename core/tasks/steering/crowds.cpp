#include "tasks/steering/crowds.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "tasks/steering/placement.hpp"

namespace headoff {
namespace {

constexpr int mostCrowds = 16;
constexpr int mostArrowsAcross = 40;

struct CrowdScratch {
  Neighbourhood everyone;
};

Value checkArea(const Value& area, const std::string& field, const Context& /*context*/) {
  if (area.items().size() != 2) refuse(field, "must be two opposite corners, such as [[0, 0], [9, 5]].");
  return area;
}

Value checkTotal(const Value& crowds, const std::string& field, const Context& context) {
  double total = context.scene["agents"].items().size();
  for (const Value& crowd : crowds.items()) total += crowd["count"].number();
  if (total > limits::agents) {
    refuseOverLimit(field, say("bring the scene to {} agents; the limit is {}.", total, limits::agents));
  }
  return crowds;
}

bool hasSameMembers(const Value& a, const Value& b) {
  return a["area"] == b["area"] && a["count"] == b["count"] && a["radius"] == b["radius"];
}

void tell(Stage& stage, const Value& spec, const char* type, std::string why) {
  stage.record({stage.now(), -1, type, std::move(why), Value::record({{"at", spec["to"]}})});
}

Numbers arrowsOf(const Currents& currents, const Mobility& mobility) {
  const Grid& grid = mobility.grid();
  const int stride = std::max(grid.width(), grid.height()) / mostArrowsAcross + 1;
  std::vector<Vec> ends;
  for (int y = stride / 2; y < grid.height(); y += stride) {
    for (int x = stride / 2; x < grid.width(); x += stride) {
      const Cell cell{x, y};
      const Vec half = currents.heading(mobility, cell) * (0.25 * stride);
      if (half != Vec{}) ends.insert(ends.end(), {cell.centre() - half, cell.centre() + half});
    }
  }
  return ends;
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
  for (Param& param : buildParams()) fields.push_back(std::move(param));
  return {Param::list("crowds", "Crowds that follow a flow field.", Param::record("crowd", "", fields),
                      mostCrowds)
              .checkedBy(checkTotal),
          [] { return std::make_unique<Crowds>(); }};
}

void Crowds::configure(Stage& stage, const Value& value) {
  std::vector<Crowd> before = std::exchange(crowds_, {});
  for (const Value& spec : value.items()) {
    const auto same = std::find_if(before.begin(), before.end(),
                                   [&](const Crowd& old) { return hasSameMembers(old.spec, spec); });
    Crowd& crowd = crowds_.emplace_back(same == before.end() ? Crowd() : std::move(*same));
    const bool isNew = crowd.spec.isNull();
    if (!isNew) before.erase(same);
    crowd.spec = spec;
    crowd.build = readBuild(spec);
    refreshCurrents(stage, crowd);
    if (isNew) {
      Random random(stage.seed() + crowds_.size());
      const std::vector<Value>& corners = spec["area"].items();
      for (const Vec place : spreadOver(corners[0].cell(), corners[1].cell(), spec["count"].integer(),
                                        crowd.build.radius, Walls(Mobility(stage.grid())), random)) {
        crowd.members.push_back({.at = place, .radius = crowd.build.radius});
      }
      const bool allFit = crowd.members.size() == spec["count"].integer();
      tell(
          stage, spec, "plan",
          say("{} set out for {}, sharing one search of {} cells{}.", crowd.members.size(), spec["to"].cell(),
              crowd.currents->field().expanded(), allFit ? "" : "; their area has no room for more"));
    }
    for (Disc& member : crowd.members) member.yields = crowd.build.avoidance == Avoidance::orca;
  }
}

void Crowds::refreshCurrents(Stage& stage, Crowd& crowd) {
  const Cell goal = crowd.spec["to"].cell();
  if (crowd.currents && crowd.currents->goal() == goal &&
      crowd.currents->field().stamp() == stage.grid().stamp())
    return;
  const Mobility mobility(stage.grid());
  crowd.currents = std::make_shared<const Currents>(mobility, goal);
  crowd.arrows = arrowsOf(*crowd.currents, mobility);
  stage.budget() -= crowd.currents->field().expanded();
}

void Crowds::addMembersTo(Neighbourhood& everyone) const {
  for (const Crowd& crowd : crowds_) {
    for (const Disc& member : crowd.members) everyone.add(member);
  }
}

void Crowds::tick(Stage& stage) {
  if (std::all_of(crowds_.begin(), crowds_.end(), [](const Crowd& crowd) { return crowd.members.empty(); }))
    return;
  Neighbourhood& everyone = stage.scratch<CrowdScratch>().everyone;
  everyone.startWithAgents(stage, timeOfTick(stage.tick() - 1));
  int firstIndex = everyone.size();
  addMembersTo(everyone);
  everyone.sort();
  for (Crowd& crowd : crowds_) {
    const int count = static_cast<int>(crowd.members.size());
    if (count > 0) advance(stage, crowd, everyone, firstIndex);
    firstIndex += count;
  }
  stage.budget() -= 4 * firstIndex;
}

void Crowds::advance(Stage& stage, Crowd& crowd, const Neighbourhood& everyone, int firstIndex) {
  refreshCurrents(stage, crowd);
  const Mobility mobility(stage.grid());
  const Walls walls(mobility);
  const Currents& currents = *crowd.currents;
  const double speed = crowd.spec["speed"].number();
  const double reach = crowd.spec["reach"].number() * stage.grid().tile(currents.goal()).cost;
  const int count = static_cast<int>(crowd.members.size());
  int withoutAWay = 0;
  crowd.members.clear();
  for (int index = firstIndex; index < firstIndex + count; ++index) {
    Disc member = everyone[index];
    const Cell cell = nearestCell(member.at);
    const double remaining = currents.field().distance(cell);
    if (remaining <= reach) continue;
    if (remaining == infinity) {
      ++withoutAWay;
      member.velocity = {};
    } else {
      const double topSpeed = speed / stage.grid().tile(cell).cost;
      member = advanceDisc(everyone, index, crowd.build, currents.heading(mobility, cell) * topSpeed,
                           topSpeed, walls, tickSeconds);
    }
    crowd.members.push_back(member);
  }
  crowd.arrived += count - static_cast<int>(crowd.members.size());

  const bool stranded = withoutAWay > 0 && withoutAWay == crowd.members.size();
  if (crowd.members.empty()) {
    tell(stage, crowd.spec, "arrived",
         say("All {} have reached {} by {} s.", crowd.arrived, currents.goal(), stage.now()));
  } else if (stranded && !crowd.stranded) {
    tell(stage, crowd.spec, "no-path",
         say("{} have reached {}; {} have no path to it.", crowd.arrived, currents.goal(), withoutAWay));
  }
  crowd.stranded = stranded;
}

bool Crowds::busy(const Stage& stage) const {
  return std::any_of(crowds_.begin(), crowds_.end(), [&](const Crowd& crowd) {
    const bool mapChanged = crowd.currents->field().stamp() != stage.grid().stamp();
    return !crowd.members.empty() && (!crowd.stranded || mapChanged);
  });
}

void Crowds::draw(const Stage& /*stage*/, Overlay& overlay) const {
  if (crowds_.size() == 1) overlay.add(Form::arrows, Role::field, "Flow field", crowds_.front().arrows);
  for (const Crowd& crowd : crowds_) {
    std::vector<float> discs;
    discs.reserve(3 * crowd.members.size());
    for (const Disc& member : crowd.members) {
      for (const double number : {member.at.x, member.at.y, member.radius})
        discs.push_back(static_cast<float>(number));
    }
    // Alternate crowds look different, so that opposing streams can be told apart.
    const bool isEven = (&crowd - crowds_.data()) % 2 == 0;
    overlay.add(Form::discs, isEven ? Role::crowd : Role::good, isEven ? "Crowd" : "Other crowd",
                std::move(discs));
    const Vec goal = crowd.spec["to"].point();
    overlay.add(Form::markers, Role::goal, "Goal", {goal});
    overlay.label(isEven ? Role::goal : Role::good, goal,
                  say("{} of {}", crowd.arrived, crowd.arrived + crowd.members.size()));
  }
}

Value Crowds::answer(const Stage& /*stage*/, std::string_view topic) const {
  if (topic != "progress") return {};
  Value progress = Value::list();
  for (const Crowd& crowd : crowds_) {
    progress.push(Value::record({{"walking", crowd.members.size()}, {"arrived", crowd.arrived}}));
  }
  return progress;
}

void Crowds::addTo(Hasher& hasher) const {
  for (const Crowd& crowd : crowds_) {
    hasher.addInteger(crowd.arrived);
    for (const Disc& member : crowd.members) hasher.addNumber(member.at.x).addNumber(member.at.y);
  }
}

}  // namespace headoff
