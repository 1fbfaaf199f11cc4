#include <catch2/catch_test_macros.hpp>

#include "base/error.hpp"
#include "mesh/interception.hpp"
#include "mesh/mesh_file.hpp"
#include "mesh/polyanya.hpp"
#include "reference.hpp"
#include "support/files.hpp"

using namespace headoff;
using namespace headoff::navmesh;
using namespace headoff::test;

namespace {

template <class Build>
std::string complaintOf(Build build) {
  try {
    build();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

double lengthAcross(const Region& region, Vec from, Vec to) {
  const Mesh mesh(region);
  return Polyanya(mesh).find(from, to).cost;
}

const Loop hall = rectangle({0, 0}, {10, 10});

}  // namespace

TEST_CASE("the sign of an orientation is exact where plain arithmetic is wrong") {
  for (int x = 0; x < 32; ++x) {
    for (int y = 0; y < 32; ++y) {
      const double area = orientation({0.5 + x * 0x1p-53, 0.5 + y * 0x1p-53}, {12, 12}, {24, 24});
      REQUIRE((area > 0) == (y > x));
      REQUIRE((area < 0) == (y < x));
    }
  }
}

TEST_CASE("a bad polygon is named") {
  const Loop bowTie{{1, 1}, {3, 3}, {3, 1}, {1, 3}};
  const Loop crossedAtVertex{{1, 1}, {2, 2}, {3, 3}, {3, 1}, {2, 2}, {1, 3}};
  CHECK(complaintOf([&] { regionOf(bowTie, {}); }) == "outline crosses itself.");
  CHECK(complaintOf([&] { regionOf(hall, {hall, crossedAtVertex}); }) == "obstacles[1] crosses itself.");
  CHECK(complaintOf([&] {
          regionOf(hall, {{{1, 1}, {2, NAN}, {3, 1}}});
        }) == "obstacles[0] must hold finite numbers.");
  CHECK(complaintOf([&] {
          regionOf(hall, {{{1, 1}, {2, 2}, {3, 3}}});
        }).starts_with("obstacles[0] has no area"));
  const std::vector<Vec> vertices{{0, 0}, {4, 0}, {1, 1}, {0, 4}};
  CHECK(complaintOf([&] {
          regionOf({vertices, {{0, 1, 2}, {0, 1, 2, 3}}});
        }) == "polygons[1] is not convex.");
  CHECK(complaintOf([&] { regionOf({vertices, {{0, 1, 4}}}); }).starts_with("polygons[0] names a vertex"));
}

TEST_CASE("repeated and collinear points, and either winding, change nothing") {
  const Loop untidy{{4, 0}, {4, 4}, {4, 4}, {4, 8}, {6, 8}, {6, 0}, {5, 0}, {4, 0}};
  CHECK(lengthAcross(regionOf(hall, {untidy}), {1, 4}, {9, 4}) == 12);
  const std::vector<Vec> vertices{{0, 0}, {2, 0}, {2, 1}, {2, 2}, {0, 2}, {4, 0}, {4, 2}, {2, 0}};
  CHECK(lengthAcross(regionOf({vertices, {{0, 1, 2, 3, 3, 4}, {3, 6, 5, 7}}}), {0, 1}, {4, 1}) == 4);
}

TEST_CASE("a fan of triangles with one missing is a disc with a slit") {
  ConvexPolygons fan{{{0, 0}}};
  for (int degrees = 0; degrees < 360; ++degrees) fan.vertices.push_back(direction(degrees) * 10);
  for (int rim = 1; rim < 360; ++rim) fan.polygons.push_back({0, rim, rim + 1});
  CHECK(lengthAcross(regionOf(fan), {3, 4}, {3, -4}) == 10);
  CHECK(lengthAcross(regionOf(fan), {-3, 4}, {-3, -4}) == 8);
}

TEST_CASE("many walls that cross at one rounded point leave no crack") {
  std::vector<Loop> blades;
  const Vec hub{5.1, 4.9};
  for (int blade = 0; blade < 40; ++blade) {
    const Vec along = direction(blade * 4.3) * 9;
    blades.push_back({hub - along, hub + along, hub + along + leftOf(along) / 100});
  }
  CHECK(lengthAcross(regionOf(hall, blades), hub + direction(176) * 3, hub + direction(356) * 3) == infinity);
}

TEST_CASE("a search cut into single nodes gives the same path") {
  const Mesh mesh(regionOf(hall, {rectangle({2, 0}, {3, 8}), rectangle({6, 2}, {7, 10})}));
  Polyanya search(mesh);
  search.begin({1, 1}, {9, 9});
  Budget plenty = unlimitedBudget;
  search.advance(plenty);
  const MeshPath whole = search.result();
  search.begin({1, 1}, {9, 9});
  int instalments = 1;
  for (Budget budget = 1; !search.advance(budget); budget = 1) ++instalments;
  CHECK(search.result().waypoints == std::vector<Vec>{{1, 1}, {2, 8}, {3, 8}, {6, 2}, {7, 2}, {9, 9}});
  CHECK(instalments == whole.expanded);
}

TEST_CASE("a slow pursuer takes a window that closes again") {
  const Mesh mesh(regionOf(rectangle({-50, -50}, {50, 50}), {}));
  InterceptionSearch search(mesh);
  // (10 - 2t)² + 3² = t²
  const double first = (40 - std::sqrt(292.0)) / 6;
  CHECK(std::abs(search.find({{0, 3}, 1}, routeUntilWall(mesh, {-10, 0}, {2, 0})).time - first) < 1e-12);
  CHECK(search.find({{0, 3}, 1}, {{{0, 0}, 0}, {{0, 99}, 1}}).time > 0);
  CHECK(search.find({{0, 3}, 1}, {{{0, 99}, 0}}).path.status == PathStatus::unreachable);
}

TEST_CASE("a .mesh file is read however it was saved, and a damaged one names its line") {
  const std::string clean = "mesh\n3\n4 2\n0 0\n3 0\n3 4\n0 4\n1 3 1 2 3 -2 0 0\n0 3 1 3 4 0 -1 0\n";
  const std::string untidy =
      "\xEF\xBB\xBFMy mesh\r\n\r\nMESH 3\r\n4\t2\r\n0,0\r\n3.0 0 3 4e0 0 4 1 3 1 2 3 -2 0 0\r0 3 1 3 4 0 -1 "
      "0";
  for (const std::string& text : {clean, untidy}) {
    CHECK(lengthAcross(regionOf(readMeshFile(text)), {0, 0}, {3, 4}) == 5);
    CHECK(lengthAcross(regionOf(readMeshFile(text)), {0, 0}, {0, 4}) == infinity);
  }
  CHECK(complaintOf([&] { readMeshFile("mesh 2\n1 1\n0 x"); }) ==
        "Line 3 of the mesh: a vertex's y must be a number.");
  CHECK(complaintOf([&] { readMeshFile(clean.substr(0, 30)); }).find("ends before") != std::string::npos);
}

TEST_CASE("a real .mesh file of version 2 is walkable") {
  const Region arena = regionOf(readMeshFile(readSharedFile("mesh/arena.mesh")));
  CHECK(lengthAcross(arena, {5, 5}, {8, 9}) == 5);
}
