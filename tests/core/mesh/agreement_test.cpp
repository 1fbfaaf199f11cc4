// Seeded comparisons with plain references.
#include <catch2/catch_test_macros.hpp>
#include <sstream>

#include "mesh/funnel.hpp"
#include "mesh/interception.hpp"
#include "mesh/mesh_file.hpp"
#include "mesh/polyanya.hpp"
#include "mesh/raycast.hpp"
#include "reference.hpp"
#include "support/files.hpp"

using namespace headoff;
using namespace headoff::navmesh;
using namespace headoff::test;

namespace {

bool agrees(double a, double b, double precision) { return a == b || std::abs(a - b) <= precision; }

bool staysOutOfWalls(const Room& room, const MeshPath& path) {
  for (const Loop& solid : room.solids()) {
    const Loop core = grown(solid, -1e-8);
    for (std::size_t leg = 1; leg < path.waypoints.size(); ++leg) {
      if (cuts(core, path.waypoints[leg - 1], path.waypoints[leg])) return false;
    }
  }
  return true;
}

// Samples every 0.001 s, except where the straight line alone rules a catch out.
double sampledCatch(Polyanya& search, const Pursuer& pursuer, const Route& target) {
  const auto range = [&](double time) { return pursuer.speed * time + pursuer.reach; };
  for (int sample = 0; sample / 1000.0 <= target.endTime(); ++sample) {
    const double time = sample / 1000.0;
    const Vec at = target.positionAt(time);
    if (distance(pursuer.at, at) <= range(time) && search.find(pursuer.at, at).cost <= range(time))
      return time;
  }
  const double way = search.find(pursuer.at, target.waypoints().back().at).cost;
  return std::max(target.endTime(), (way - pursuer.reach) / pursuer.speed);
}

}  // namespace

TEST_CASE("paths equal a visibility graph's, prepared or not, and the funnel's are never shorter") {
  int longerFunnels = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const Room room = anyRoom(random, seed);
    const Mesh mesh(room.region);
    const VisibilityGraph reference(room);
    Polyanya search(mesh);
    Polyanya prepared(mesh);
    prepared.prepare();
    for (int query = 0; query < 4; ++query) {
      const Vec from = room.anyPoint(random);
      const Vec to = room.anyPoint(random);
      const double shortest = reference.shortest(from, to);
      const MeshPath path = search.find(from, to);
      const MeshPath funnelled = FunnelSearch(mesh).find(from, to);
      CAPTURE(seed, query, from.x, from.y, to.x, to.y, shortest, path.cost);
      REQUIRE(agrees(path.cost, shortest, VisibilityGraph::precision));
      REQUIRE(agrees(prepared.find(from, to).cost, path.cost, 1e-9));
      REQUIRE((path.status == PathStatus::startBlocked) == reference.standingPoints(from).empty());
      REQUIRE(staysOutOfWalls(room, path));
      REQUIRE(funnelled.status == path.status);
      REQUIRE(funnelled.cost >= path.cost - 1e-9);
      REQUIRE(staysOutOfWalls(room, funnelled));
      longerFunnels += funnelled.cost > path.cost + 1e-6 ? 1 : 0;
    }
  }
  CHECK(longerFunnels > 0);
}

TEST_CASE("on maps that take long searches, either end and preparing give the visibility graph's length") {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Room room = seed % 2 == 0 ? gridRoom(random, 16) : polygonRoom(random, 24);
    const Mesh mesh(room.region);
    const VisibilityGraph reference(room);
    Polyanya search(mesh);
    Polyanya prepared(mesh);
    prepared.prepare();
    for (int query = 0; query < 100; ++query) {
      const Vec from = room.anyPoint(random);
      const Vec to = room.anyPoint(random);
      const MeshPath path = search.find(from, to);
      CAPTURE(seed, query);
      if (query < 2) REQUIRE(agrees(path.cost, reference.shortest(from, to), VisibilityGraph::precision));
      REQUIRE(agrees(search.find(to, from).cost, path.cost, 1e-9));
      REQUIRE(agrees(prepared.find(from, to).cost, path.cost, 1e-9));
      if (path.status == PathStatus::found)
        REQUIRE((path.waypoints[0] == from && path.waypoints.back() == to));
    }
  }
}

TEST_CASE("a radius is kept, and costs no more than the rounding of corners") {
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const Room room = anyRoom(random, seed);
    const double radius = random.chance(0.5) ? random.between(1, 4) / 4.0 : 0.01 + random.fraction();
    const Mesh mesh(shrunk(room.region, radius));
    const VisibilityGraph wider(room, 1.02 * radius);
    Polyanya search(mesh);
    for (int query = 0; query < 4; ++query) {
      const Vec point = room.anyPoint(random);
      const double clearance = room.clearance(point, point);
      CAPTURE(seed, query, radius, clearance);
      const bool isOnMesh = !mesh.locate(point).polygons.empty();
      REQUIRE((isOnMesh ? clearance >= radius - 1e-8 : clearance < 1.02 * radius));
      const Vec to = mesh.nearest(room.anyPoint(random)).at;
      const MeshPath path = search.find(mesh.nearest(point).at, to);
      for (std::size_t leg = 1; leg < path.waypoints.size(); ++leg) {
        REQUIRE(room.clearance(path.waypoints[leg - 1], path.waypoints[leg]) >= radius - 1e-9);
      }
      const Vec other = room.anyPoint(random);
      REQUIRE(search.find(point, other).cost <= wider.shortest(point, other) + VisibilityGraph::precision);
    }
  }
}

TEST_CASE("a ray is clear just when the shortest path is straight, and else stops at a wall") {
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const Room room = gridRoom(random);
    const Mesh mesh(room.region);
    Polyanya search(mesh);
    for (int query = 0; query < 6; ++query) {
      const Vec from = room.anyPoint(random);
      const Vec to = room.anyPoint(random);
      const std::optional<WallHit> hit = raycast(mesh, from, to);
      const MeshPath path = search.find(from, to);
      CAPTURE(seed, query);
      REQUIRE(!hit == (path.status == PathStatus::found && path.waypoints.size() <= 2));
      if (!hit || path.status == PathStatus::startBlocked) continue;
      REQUIRE(room.clearance(hit->at, hit->at) < 1e-9);
      REQUIRE(agrees(search.find(from, hit->at).cost, distance(from, hit->at), 1e-9));
      REQUIRE(dot(hit->normal, to - from) < 0);
    }
  }
}

TEST_CASE("no walkable point is nearer than the nearest") {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Room room = anyRoom(random, seed);
    const Mesh mesh(room.region);
    const Vec point = room.anyPoint(random) * 1.5;
    const Place nearest = mesh.nearest(point);
    CAPTURE(seed);
    REQUIRE(nearest.polygons.empty() == mesh.polygons().empty());
    for (int sample = 0; sample < 50; ++sample) {
      const Vec other = room.anyPoint(random);
      if (room.clearance(other, other) > 1e-9)
        REQUIRE(distance(point, nearest.at) <= distance(point, other) + 1e-9);
    }
  }
}

TEST_CASE("catch times agree with fine sampling, for fast and slow pursuers") {
  int caughtOnTheMove = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const Room room = anyRoom(random, seed);
    const Mesh mesh(room.region);
    Polyanya search(mesh);
    const Vec start = mesh.nearest(room.anyPoint(random)).at;
    const double speed = 5 + 30 * random.fraction();
    const Pursuer pursuer{start, speed, random.chance(0.5) ? 0 : random.fraction()};
    const Vec from = mesh.nearest(room.anyPoint(random)).at;
    const Vec to = mesh.nearest(room.anyPoint(random)).at;
    std::vector<Waypoint> route{{from, 0}};
    for (const Vec at : search.find(from, to).waypoints) {
      if (at != route.back().at)
        route.push_back({at, route.back().time + distance(at, route.back().at) / 20});
    }
    if (seed % 3 == 0) route = routeUntilWall(mesh, from, direction(360 * random.fraction()) * 20);
    const Interception found = InterceptionSearch(mesh).find(pursuer, route);
    const double sampled = sampledCatch(search, pursuer, Route(route));
    CAPTURE(seed, found.time, sampled);
    REQUIRE(found.time <= sampled + 1e-9);
    if (found.time == infinity) continue;
    // An earlier time than the samples' is right if it holds: its window fell between two of them.
    const Vec meeting = Route(route).positionAt(found.time);
    REQUIRE(search.find(start, meeting).cost <= speed * found.time + pursuer.reach + 1e-7);
    REQUIRE(distance(found.path.waypoints.back(), meeting) < 1e-7);
    REQUIRE(found.path.cost <= speed * found.time + pursuer.reach + 1e-7);
    caughtOnTheMove += found.time < route.back().time ? 1 : 0;
  }
  CHECK(caughtOnTheMove > 100);
}

TEST_CASE("the 2,000 problems of a real level have their published lengths") {
  const Mesh mesh(regionOf(readMeshFile(readSharedFile("mesh/scene_mp_2p_01.mesh"))));
  Polyanya search(mesh);
  Polyanya prepared(mesh);
  prepared.prepare();
  std::istringstream problems(readSharedFile("mesh/scene_mp_2p_01.mesh.scen"));
  std::string word;
  problems >> word >> word;
  int count = 0;
  Vec from;
  Vec to;
  for (double cost = 0;
       problems >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> cost;) {
    CAPTURE(count);
    REQUIRE(agrees(search.find(from, to).cost, cost, 1e-6));
    REQUIRE(agrees(prepared.find(from, to).cost, cost, 1e-6));
    ++count;
  }
  CHECK(count == 2000);
}
