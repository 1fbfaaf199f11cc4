#include "tasks/fleet/joint_plan.hpp"

#include <algorithm>
#include <map>

namespace headoff {
namespace {

// Keeps a round of refinement well within a frame.
constexpr Budget statesInARound = 8000;

}  // namespace

const FleetMember* JointPlan::memberFor(const Agent& agent) const {
  const auto found = std::ranges::lower_bound(members, agent.index, {}, &FleetMember::agent);
  return found != members.end() && found->agent == agent.index ? &*found : nullptr;
}

std::vector<int> JointPlan::agents() const {
  std::vector<int> indices;
  indices.reserve(members.size());
  for (const FleetMember& member : members) indices.push_back(member.agent);
  return indices;
}

std::int64_t JointPlan::cost() const {
  std::int64_t sum = 0;
  for (const FleetMember& member : members) sum += member.getsHome ? member.course->cost() : 0;
  return sum;
}

std::int64_t JointPlan::lowerBound() const {
  std::int64_t sum = 0;
  for (const FleetMember& member : members) sum += member.getsHome ? member.stepsAlone : 0;
  return sum;
}

int JointPlan::makespan() const {
  int longest = 0;
  for (const FleetMember& member : members) longest = std::max(longest, member.course->cost());
  return longest;
}

std::vector<Push> JointPlan::pushesAfter(int step) const {
  const Grid& grid = surroundings->grid;
  std::map<int, const FleetMember*> backingFrom;
  for (const FleetMember& member : members) {
    const FleetCourse& course = *member.course;
    if (step < course.cost() && course.retreats[step]) backingFrom[grid.indexOf(course.at(step))] = &member;
  }
  std::vector<Push> pushes;
  for (const FleetMember& member : members) {
    const auto found = backingFrom.find(grid.indexOf(member.course->at(step + 1)));
    if (found == backingFrom.end()) continue;
    const FleetMember& pushed = *found->second;
    pushes.push_back({member.agent, pushed.agent, pushed.course->at(step), pushed.course->at(step + 1)});
  }
  return pushes;
}

Workshop::Workshop(std::shared_ptr<const Surroundings> surroundings, std::span<const FleetErrand> errands)
    : surroundings_(std::move(surroundings)),
      others_(*surroundings_),
      problem_(fleet::Floor(surroundings_->grid, surroundings_->abilities, others_.closeBusyCells()), errands,
               others_.view().isEmpty() ? nullptr : &others_) {}

Workshop& Workshop::open(const Stage& stage, std::shared_ptr<const Surroundings> surroundings,
                         std::span<const FleetErrand> errands) {
  return stage.scratch<std::optional<Workshop>>().emplace(std::move(surroundings), errands);
}

Workshop& Workshop::of(const Stage& stage, const JointPlan& plan) {
  auto& kept = stage.scratch<std::optional<Workshop>>();
  if (kept && kept->surroundings_ == plan.surroundings) return *kept;
  std::vector<FleetErrand> errands;
  errands.reserve(plan.members.size());
  for (const FleetMember& member : plan.members) {
    errands.push_back({member.course->cells.front(), member.course->cells.back()});
  }
  Workshop& workshop = open(stage, plan.surroundings, errands);
  std::vector<fleet::Path> paths;
  for (const FleetMember& member : plan.members) {
    fleet::Path& path = paths.emplace_back();
    for (const Cell cell : member.course->cells) path.push_back(workshop.problem_.floor().vertexAt(cell));
  }
  workshop.takePaths(std::move(paths));
  return workshop;
}

void Workshop::takePaths(std::vector<fleet::Path> paths) {
  refiner_ = std::make_unique<fleet::Refiner>(problem_, std::move(paths), statesInARound);
}

std::shared_ptr<const FleetCourse> Workshop::courseOf(int member) {
  const fleet::Path& path = refiner_->paths()[member];
  FleetCourse course;
  for (const fleet::Vertex vertex : path) course.cells.push_back(problem_.floor().cellOf(vertex));
  for (int step = 0; step < course.cost(); ++step) {
    course.retreats.push_back(problem_.distance(member, path[step + 1]) >
                              problem_.distance(member, path[step]));
  }
  return std::make_shared<const FleetCourse>(std::move(course));
}

}  // namespace headoff
