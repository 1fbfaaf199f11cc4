#include "mesh.hpp"

#include "base/error.hpp"
#include "mesh/mesh_file.hpp"
#include "mesh/raycast.hpp"
#include "scene/json.hpp"
#include "scene/param.hpp"

namespace headoff::wasm {
namespace {

const std::vector<Value>& itemsOf(const Value& list, const std::string& field, const char* what) {
  if (!list.isList()) refuse(field, std::string("must be a list of ") + what + '.');
  return list.items();
}

// What is no position becomes NaN, so that the error names the polygon that uses it.
navmesh::Loop positionsIn(const Value& list, const std::string& field) {
  navmesh::Loop loop;
  for (const Value& item : itemsOf(list, field, "positions, each [x, y]")) {
    const std::vector<Value>& pair = item.items();
    const bool isPosition = pair.size() == 2 && pair[0].isNumber() && pair[1].isNumber();
    loop.push_back(isPosition ? item.point() : Vec{NAN, NAN});
  }
  return loop;
}

std::string fieldOfItem(const char* list, std::size_t index) {
  return list + ('[' + std::to_string(index)) + ']';
}

navmesh::ConvexPolygons convexPolygonsIn(const Value& definition) {
  navmesh::ConvexPolygons input{positionsIn(definition["vertices"], "vertices")};
  for (const Value& polygon : itemsOf(definition["polygons"], "polygons", "lists of indices into vertices")) {
    const std::string field = fieldOfItem("polygons", input.polygons.size());
    std::vector<int>& indices = input.polygons.emplace_back();
    for (const Value& index : itemsOf(polygon, field, "indices into vertices")) {
      const double number = index.isNumber() ? index.number() : -1;
      const bool isIndex = number >= 0 && number < input.vertices.size() && number == std::floor(number);
      indices.push_back(isIndex ? static_cast<int>(number) : -1);
    }
  }
  return input;
}

void checkKeys(const Value& definition, std::initializer_list<const char*> keys) {
  Params params{Param::number("radius", "", 0, 0, navmesh::farthestCoordinate)};
  for (const char* key : keys) params.push_back(Param::custom(key, "", {}));
  validateRecord(definition, params, "mesh", {});
}

navmesh::Region regionIn(const Value& definition) {
  if (definition.has("file")) {
    checkKeys(definition, {"file"});
    if (!definition["file"].isText()) refuse("file", "must be the text of a .mesh file.");
    return regionOf(navmesh::readMeshFile(definition["file"].text()));
  }
  if (definition.has("vertices") || definition.has("polygons")) {
    checkKeys(definition, {"vertices", "polygons"});
    return regionOf(convexPolygonsIn(definition));
  }
  if (!definition.has("outline"))
    refuse("mesh", "must be an object with an outline, vertices and polygons, or a file.");
  checkKeys(definition, {"outline", "obstacles"});
  std::vector<navmesh::Loop> obstacles;
  if (definition.has("obstacles")) {
    for (const Value& obstacle : itemsOf(definition["obstacles"], "obstacles", "polygons")) {
      obstacles.push_back(positionsIn(obstacle, fieldOfItem("obstacles", obstacles.size())));
    }
  }
  return navmesh::regionOf(positionsIn(definition["outline"], "outline"), obstacles);
}

}  // namespace

std::vector<double> numbersOf(const navmesh::MeshPath& path, double extra) {
  std::vector<double> numbers{static_cast<double>(path.status), path.cost, extra,
                              static_cast<double>(path.expanded), static_cast<double>(path.waypoints.size())};
  for (const Vec point : path.waypoints) {
    numbers.push_back(point.x);
    numbers.push_back(point.y);
  }
  return numbers;
}

void MeshHandle::build(const std::string& definition) {
  guarded([&] {
    const Value parsed = parseJson(definition, "mesh");
    const navmesh::Region region = regionIn(parsed);
    adopt(region, parsed["radius"].number());
  });
}

void MeshHandle::adopt(const navmesh::Region& region, double radius) {
  radius_ = radius;
  mesh_ = std::make_unique<navmesh::Mesh>(navmesh::shrunk(region, radius));
  paths_ = std::make_unique<navmesh::Polyanya>(*mesh_);
  catches_ = std::make_unique<navmesh::InterceptionSearch>(*mesh_);
}

emscripten::val MeshHandle::answer(std::vector<double> numbers) {
  numbers_ = std::move(numbers);
  return viewOf(numbers_.data(), numbers_.size());
}

emscripten::val MeshHandle::findPath(double fromX, double fromY, double toX, double toY) {
  return guarded([&] { return answer(numbersOf(paths_->find({fromX, fromY}, {toX, toY}))); });
}

emscripten::val MeshHandle::reserve(int points) {
  return guarded([&] { return answer(std::vector<double>(std::size_t{3} * points)); });
}

emscripten::val MeshHandle::intercept(double x, double y, double speed, double reach, double velocityX,
                                      double velocityY) {
  return guarded([&] {
    std::vector<Waypoint> route;
    for (std::size_t at = 0; at < numbers_.size(); at += 3) {
      route.push_back({{numbers_[at], numbers_[at + 1]}, numbers_[at + 2]});
    }
    if (route.size() == 1) route = routeUntilWall(*mesh_, route[0].at, {velocityX, velocityY});
    const navmesh::Interception found = catches_->find({{x, y}, speed, reach}, route);
    return answer(numbersOf(found.path, found.time));
  });
}

emscripten::val MeshHandle::nearest(double x, double y) {
  return guarded([&] {
    const navmesh::Place place = mesh_->nearest({x, y});
    return place.polygons.empty() ? answer({}) : answer({place.at.x, place.at.y});
  });
}

emscripten::val MeshHandle::raycast(double fromX, double fromY, double toX, double toY) {
  return guarded([&] {
    const std::optional<navmesh::WallHit> hit = navmesh::raycast(*mesh_, {fromX, fromY}, {toX, toY});
    return hit ? answer({hit->at.x, hit->at.y, hit->normal.x, hit->normal.y}) : answer({});
  });
}

void MeshHandle::prepare() {
  guarded([&] { paths_->prepare(); });
}

EMSCRIPTEN_BINDINGS(mesh) {
  emscripten::class_<MeshHandle>("MeshHandle")
      .constructor<>()
      .function("build", &MeshHandle::build)
      .function("findPath", &MeshHandle::findPath)
      .function("reserve", &MeshHandle::reserve)
      .function("intercept", &MeshHandle::intercept)
      .function("nearest", &MeshHandle::nearest)
      .function("raycast", &MeshHandle::raycast)
      .function("prepare", &MeshHandle::prepare);
}

}  // namespace headoff::wasm
