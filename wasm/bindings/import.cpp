#include <string>

#include "boundary.hpp"
#include "mesh/mesh_file.hpp"
#include "scene/json.hpp"
#include "scene/movingai.hpp"

namespace headoff::wasm {
namespace {

std::string movingAiMapAsJson(const std::string& text) {
  return guarded([&] { return writeJson(readMovingAiMap(text)); });
}

std::string meshFileAsJson(const std::string& text) {
  return guarded([&] {
    const navmesh::ConvexPolygons faces = navmesh::readMeshFile(text);
    Value vertices = Value::list();
    for (const Vec vertex : faces.vertices) vertices.push(vertex);
    Value polygons = Value::list();
    for (const std::vector<int>& polygon : faces.polygons) {
      Value indices = Value::list();
      for (const int index : polygon) indices.push(index);
      polygons.push(indices);
    }
    return writeJson(Value::record({{"vertices", vertices}, {"polygons", polygons}}));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(import) {
  emscripten::function("readMovingAiMap", &movingAiMapAsJson);
  emscripten::function("readMeshFile", &meshFileAsJson);
}

}  // namespace headoff::wasm
