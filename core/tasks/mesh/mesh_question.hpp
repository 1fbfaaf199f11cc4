#pragma once

#include "tasks/mesh/ground.hpp"

namespace headoff {

enum class MeshMethod { polyanya, funnel };
const char* nameOf(MeshMethod method);

// What a validated `go` task asks of a mesh.
struct MeshSettings {
  MeshMethod method;
  double clearance;

  // Nothing when its algorithm is one of the grid's.
  static std::optional<MeshSettings> of(const Value& task);
  // "Theta* runs in place of Polyanya, since ...".
  std::string noteOnStandIn(const char* objection) const;
};

// A search of a ground that has a mesh. It can be answered, or run again for the stepper.
class MeshQuestion final : public DescribedQuestion {
 public:
  MeshQuestion(std::shared_ptr<const Ground> ground, MeshMethod method, Vec from, Vec to)
      : ground_(std::move(ground)), method_(method), from_(from), to_(to) {}

  bool isSameAs(const MeshQuestion& other) const {
    return ground_ == other.ground_ && method_ == other.method_ && from_ == other.from_ && to_ == other.to_;
  }
  Request<navmesh::MeshPath> answer() const;
  std::unique_ptr<DescribedReplay> replay(SearchObserver& observer) const override;

 private:
  std::shared_ptr<const Ground> ground_;
  MeshMethod method_;
  Vec from_;
  Vec to_;
};

}  // namespace headoff
