#pragma once

#include "scene/overlay.hpp"
#include "search/diffusion.hpp"
#include "search/flow_field.hpp"

namespace headoff {

// A field as shapes: brighter towards the goal, with the step that each cell would take. On a large map it
// leaves out the arrows, and on a huge one everything.
class FieldPicture {
 public:
  FieldPicture(const FlowField& field, const Grid& grid);
  FieldPicture(const Diffusion& field, const Mobility& mobility);

  void draw(Overlay& overlay) const;

 private:
  const char* legend_;
  Numbers heat_;
  Numbers arrows_;
};

}  // namespace headoff
