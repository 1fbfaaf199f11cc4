#include "tasks/mind/combat.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/situation.hpp"

namespace headoff {
namespace {

constexpr double shotShownFor = 0.25;
constexpr double missesBy = 0.6;

struct HealthSettings {
  double health;
  explicit HealthSettings(const Value& agent) : health(agent["health"].number()) {}
};

double fullHealthOf(const Agent& agent) { return agent.settings.as<HealthSettings>().health; }

}  // namespace

Param healthParam() {
  return Param::number("health", "How much damage from shots stops it.", 100, 1, 1e6).advanced();
}

const Combat::Wound* Combat::woundOf(const Agent& agent) const {
  for (const Wound& wound : wounds_) {
    if (wound.agent == agent.index) return &wound;
  }
  return nullptr;
}

double Combat::healthOf(const Agent& agent) const {
  const Wound* wound = woundOf(agent);
  return std::max(0.0, fullHealthOf(agent) - (wound ? wound->damage : 0));
}

double Combat::hitTimeOf(const Agent& agent) const {
  const Wound* wound = woundOf(agent);
  return wound ? wound->time : -infinity;
}

void Combat::fire(Stage& stage, Agent& shooter, Agent& target, const Weapon& weapon) {
  const bool hit = shooter.random.chance(weapon.accuracy);
  const Shot shot{
      stage.now(), shooter.index, target.index, stage.positionOf(shooter), stage.positionOf(target), hit};
  shots_.push_back(shot);
  const double left = std::max(0.0, healthOf(target) - (hit ? weapon.damage : 0));
  const std::string result = hit ? say("hits for {}, leaving {} health", weapon.damage, left) : "misses";
  stage.explain(shooter, "shoot",
                say("Shoots at {} along a clear line of {}, at an accuracy of {}%, and {}.", target.id,
                    inCells(distance(shot.from, shot.to)), 100 * weapon.accuracy, result),
                Value::record({{"target", target.id}, {"hit", hit}, {"health", left}, {"at", shot.to}}));
  if (!hit) return;

  std::erase_if(wounds_, [&](const Wound& wound) { return wound.agent == target.index; });
  wounds_.push_back({target.index, fullHealthOf(target) - left, stage.now(), left == 0});
  if (left > 0) return;
  stage.finish(target, Outcome::stopped, say("Is shot down by {} at {} s.", shooter.id, stage.now()));
}

void Combat::tick(const Stage& stage) {
  std::erase_if(shots_, [&](const Shot& shot) { return stage.now() - shot.time > shotShownFor; });
  // Whoever is picked up after being shot down starts afresh.
  std::erase_if(wounds_, [&](const Wound& wound) {
    return wound.felled && stage.agents()[wound.agent].outcome != Outcome::stopped;
  });
}

void Combat::draw(const Stage& stage, Overlay& overlay) const {
  for (const Shot& shot : shots_) {
    const Vec heading = unit(shot.to - shot.from);
    const Vec end = shot.hit ? shot.to : shot.to + Vec{-heading.y, heading.x} * missesBy;
    overlay.add(Form::segments, Role::bad, "Shot", {shot.from, end});
    if (shot.hit) overlay.add(Form::markers, Role::bad, "", {end});
  }
  for (const Wound& wound : wounds_) drawHealth(stage, stage.agents()[wound.agent], overlay);
}

void Combat::drawHealth(const Stage& stage, const Agent& agent, Overlay& overlay) const {
  if (!stage.isPresent(agent)) return;
  const Vec at = stage.positionOf(agent);
  const double share = healthOf(agent) / fullHealthOf(agent);
  if (share == 0) return overlay.label(Role::bad, at, "Shot down");
  const Vec left = at + Vec{-0.5, 0.65};
  overlay.add(Form::segments, Role::good, "Health", {left, left + Vec{share, 0}});
  overlay.add(Form::segments, Role::bad, "", {left + Vec{share, 0}, left + Vec{1, 0}});
}

}  // namespace headoff
