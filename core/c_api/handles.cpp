#include "c_api/handles.hpp"

#include <array>
#include <cstdio>
#include <mutex>
#include <new>
#include <unordered_map>

namespace headoff::c {
namespace {

struct Registry {
  std::mutex mutex;
  std::unordered_map<HeadoffHandle, std::shared_ptr<Object>> objects;
  HeadoffHandle last = 0;
};

// Never destroyed, since a game's own destructors may run after ours.
Registry& registry() {
  static auto* const instance = new Registry;
  return *instance;
}

// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 512> lastError{};

HeadoffStatus failWith(HeadoffStatus status, const char* message) noexcept {
  std::snprintf(lastError.data(), lastError.size(), "%s", message);
  return status;
}

HeadoffStatus statusOf(const std::string& code) {
  if (code == "limit") return HEADOFF_LIMIT;
  if (code == "handle") return HEADOFF_BAD_HANDLE;
  return code == "room" ? HEADOFF_NO_ROOM : HEADOFF_INVALID;
}

}  // namespace

HeadoffStatus statusOfCurrentException() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return failWith(statusOf(error.code()), error.what());
  } catch (const std::bad_alloc&) {
    return failWith(HEADOFF_LIMIT, "The engine ran out of memory.");
  } catch (const std::exception& error) {
    return failWith(HEADOFF_INTERNAL, error.what());
  } catch (...) {
    return failWith(HEADOFF_INTERNAL, "A callback threw an exception.");
  }
}

void publish(std::shared_ptr<Object> object, HeadoffHandle* handle) {
  if (handle == nullptr) refuse("handle", "must point to where the new one goes.");
  Registry& all = registry();
  const std::scoped_lock lock(all.mutex);
  all.objects.emplace(++all.last, std::move(object));
  *handle = all.last;
}

std::shared_ptr<Object> anyObject(HeadoffHandle handle) {
  Registry& all = registry();
  const std::scoped_lock lock(all.mutex);
  const auto found = all.objects.find(handle);
  return found == all.objects.end() ? nullptr : found->second;
}

void refuseHandle(const char* field) {
  throw Error("handle", field,
              std::string(field) + " has been destroyed, was never made, or is of another kind.");
}

void checkIdle(const Object& object, const char* field) {
  if (object.isCallingBack) refuse(field, "cannot be searched or changed from its own callback.");
}

std::shared_ptr<MeshObject> asMesh(HeadoffHandle map) {
  return std::dynamic_pointer_cast<MeshObject>(anyObject(map));
}

}  // namespace headoff::c

const char* headoff_last_error(void) { return headoff::c::lastError.data(); }

HeadoffStatus headoff_destroy(HeadoffHandle handle) {
  using namespace headoff::c;
  return guarded([&] {
    if (handle == 0) return;
    // Held, so that it is freed outside the lock.
    const std::shared_ptr<Object> object = live<Object>(handle, "handle");
    const std::scoped_lock lock(registry().mutex);
    registry().objects.erase(handle);
  });
}
