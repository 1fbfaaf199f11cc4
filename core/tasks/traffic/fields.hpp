#pragma once

#include <map>
#include <memory>
#include <optional>

#include "sim/stage.hpp"
#include "tasks/scenery/field_picture.hpp"

namespace headoff {

// Those who ask for the same share one field.
struct FieldKind {
  Cell goal;        // unused with a target
  int target = -1;  // the index of whom it leads to
  int sweeps = 0;   // in each tick; 0 for a flow field
  Abilities abilities;

  bool operator==(const FieldKind&) const = default;
};

// A field on the map with timed doors open. It has a flow or a scent.
struct SharedField {
  FieldKind kind;
  std::shared_ptr<const FlowField> flow;
  std::shared_ptr<Diffusion> scent;  // copied before a sweep, if a checkpoint has it too
  Cell goal;
  std::optional<std::uint64_t> version;  // the map's stamp for a flow field, and the tick for a scent
  int maker = -1;
  int users = 0;
  std::size_t bytes = 0;
  mutable std::shared_ptr<const FieldPicture> picture;  // made when first drawn
};

// The fields of the `field` task.
class Fields : public Cloneable<Fields, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  std::size_t bytes() const override;

  // Brings the agent's field up to date. False when that would pass the memory limit, which stops the run.
  Request<bool> renew(Stage& stage, Agent& self, FieldKind kind, Cell goal);
  // The one that it last renewed, or null.
  const SharedField* fieldOf(const Agent& agent) const;
  // Of those who share a field, the first that is still walking draws it, or else the last to stop.
  // On a big map only the oldest fields are drawn, so that a frame's work is bounded.
  void drawFor(const Stage& stage, const Agent& self, Overlay& overlay) const;

 private:
  SharedField& join(const Stage& stage, const Agent& self, const FieldKind& kind);
  void leave(int agent);

  std::map<int, SharedField> fields_;  // by serial number
  std::map<int, int> serialOfAgent_;
  int fieldsMade_ = 0;
};

}  // namespace headoff
