#pragma once

#include <memory>

#include "base/error.hpp"
#include "game/grid_queries.hpp"
#include "game/nav_mesh.hpp"
#include "headoff.h"

namespace headoff::c {

// What a handle stands for.
struct Object {
  virtual ~Object() = default;
  bool isCallingBack = false;
};

struct GridObject : Object {
  explicit GridObject(Grid map) : grid(std::move(map)), queries(grid) {}
  Grid grid;
  game::GridQueries queries;
};

struct MeshObject : Object {
  explicit MeshObject(game::NavMesh ground) : mesh(std::move(ground)) {}
  game::NavMesh mesh;
};

// Runs a call's body, and turns whatever it throws into a status.
HeadoffStatus statusOfCurrentException() noexcept;
template <class Body>
HeadoffStatus guarded(Body body) noexcept {
  try {
    body();
    return HEADOFF_OK;
  } catch (...) {
    return statusOfCurrentException();
  }
}

// Writes the new object's handle.
void publish(std::shared_ptr<Object> object, HeadoffHandle* handle);
std::shared_ptr<Object> anyObject(HeadoffHandle handle);
[[noreturn]] void refuseHandle(const char* field);

// For calls that only look. The object outlives the call, even if a callback destroys its handle.
template <class Kind>
std::shared_ptr<Kind> live(HeadoffHandle handle, const char* field) {
  std::shared_ptr<Kind> object = std::dynamic_pointer_cast<Kind>(anyObject(handle));
  if (!object) refuseHandle(field);
  return object;
}

void checkIdle(const Object& object, const char* field);

// For calls that search or change it.
template <class Kind>
std::shared_ptr<Kind> idle(HeadoffHandle handle, const char* field) {
  std::shared_ptr<Kind> object = live<Kind>(handle, field);
  checkIdle(*object, field);
  return object;
}

// Null unless the handle is a mesh's.
std::shared_ptr<MeshObject> asMesh(HeadoffHandle map);

// Marks an object as in a call that may call back, for as long as it lives.
class CallingBack {
 public:
  explicit CallingBack(Object& object) : object_(object) { object_.isCallingBack = true; }
  ~CallingBack() { object_.isCallingBack = false; }
  CallingBack(const CallingBack&) = delete;
  CallingBack& operator=(const CallingBack&) = delete;

 private:
  Object& object_;
};

}  // namespace headoff::c
