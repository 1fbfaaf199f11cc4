#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/cloned.hpp"
#include "base/request.hpp"
#include "motion/probing/character_controller.hpp"
#include "motion/probing/events.hpp"
#include "search/options.hpp"
#include "search/path_result.hpp"

namespace headoff {

struct ProbeSettings {
  enum class Method { blood2, bug2, hybrid };

  Method method = Method::blood2;
  int mostObstructions = 30;  // in a row, without getting nearer
  int widenings = 8;
  bool plansWhenStuck = false;
  double hideSeconds = 1;
};

// The map, for the one method that has any.
class ProbePlanner {
 public:
  virtual ~ProbePlanner() = default;

  virtual const Grid& grid() const = 0;
  virtual Request<PathResult> findPath(Cell from, Cell to, const SearchOptions& options) = 0;
  // Whether a way that is shut may open by itself.
  virtual bool mayOpen(Cell /*from*/, Cell /*to*/) const { return false; }
  // Where the body that a Solid names is now, unless it has gone.
  virtual std::optional<Vec> positionOf(int /*agent*/) const { return std::nullopt; }
};

// What a probing body is told in each frame.
struct ProbeInput {
  const Caster& caster;  // timed doors stand open in it, since they are only waited for
  Vec at;
  Vec goal;
  double speed = 1;
  double now = 0;
  double seconds = 0;       // the length of the frame
  bool stopsAtGoal = true;  // false in a chase, which its owner ends

  std::optional<Vec> threat;
  const Caster& scenery = caster;   // without other bodies, which hide nobody
  const Caster& present = caster;   // with timed doors as they are now
  ProbePlanner* planner = nullptr;  // without one, the hybrid finds no path

  // Each changes when the world does: the first with what stands still, the second with anything.
  std::uint64_t terrainStamp = 0;
  int revision = 0;
};

struct ProbeContext : ProbeInput {
  const CharacterController& controller;
  std::vector<ProbeEvent>& events;

  const Body& body() const { return controller.body(); }
  void record(const probe_reason::Any& reason) const { events.push_back({body().at, reason}); }
};

// Where to walk straight to in this frame, or why the journey is over.
struct Course {
  Vec to;
  std::optional<ProbeEnding> ending;

  static Course end(ProbeOutcome outcome, const probe_reason::Any& reason) {
    return {{}, ProbeEnding{outcome, reason}};
  }
};

// Probes stay among the workings for this many seconds.
constexpr double probesShownFor = 1.0;

// What a method has in mind, for drawing. The last two hold both ends of each probe.
struct ProbeWorkings {
  std::vector<Vec> lineToGoal;
  std::vector<Vec> path;
  std::vector<Vec> wayRound;
  std::vector<Vec> wallFollowed;
  std::vector<Vec> hits;
  std::vector<Vec> misses;
};

// Chooses the way; the controller does the jumping and crawling along it.
class ProbeMethod : public Polymorphic<ProbeMethod> {
 public:
  virtual Request<Course> steer(const ProbeContext& context) = 0;
  // The body has been stopped. Unless the frame says to go round, the controller will get past by itself.
  virtual void obstructed(const ProbeContext& context, const Hit& hit, const ProbeFrame& frame) = 0;
  // The body has been pushed somewhere else.
  virtual void forgetWay() = 0;
  virtual ProbeWorkings workings(Vec at, Vec goal, double now) const = 0;
};

std::unique_ptr<ProbeMethod> makeBlood2(const ProbeSettings& settings);
std::unique_ptr<ProbeMethod> makeBug2(const ProbeSettings& settings);
std::unique_ptr<ProbeMethod> makeHybrid(const ProbeSettings& settings);

}  // namespace headoff
