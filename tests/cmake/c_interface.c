/* Every call of the C interface, through the shared library: an answer that is known, and bad input. */
#include <headoff.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == HEADOFF_OK)

static void check(int holds, const char* condition, int line) {
  if (holds) return;
  printf("Line %d: %s. The last error was: %s\n", line, condition, headoff_last_error());
  ++failures;
}

static int isNear(double a, double b) { return a - b < 1e-4 && b - a < 1e-4; }

static const HeadoffCell start = {0, 0};
static const HeadoffCell goal = {4, 0};

static HeadoffHandle makeGrid(void) {
  HeadoffHandle grid = 0;
  OK(headoff_grid_create(5, 3, "..#....#.......", 8, HEADOFF_CORNERS_NEVER, &grid));
  return grid;
}

static double meddle(void* grid, HeadoffCell cell, HeadoffCell to) {
  (void)to;
  return headoff_grid_set(*(HeadoffHandle*)grid, cell, '#') == HEADOFF_INVALID ? 0 : -1;
}

static void searchesAGrid(void) {
  HeadoffHandle grid = makeGrid();
  HeadoffHandle search = 0;
  HeadoffPath path;
  HeadoffCell cells[8];
  OK(headoff_prepare(grid));
  OK(headoff_grid_find_path(grid, start, goal, NULL, &path, cells, 8));
  CHECK(isNear(path.cost, 6.8284) && cells[path.count - 1].x == 4);
  CHECK(headoff_grid_find_path(grid, start, goal, NULL, &path, cells, 1) == HEADOFF_NO_ROOM &&
        path.count > 1);

  HeadoffSearchOptions options = headoff_default_search_options();
  options.own_heuristic = meddle;
  options.context = &grid;
  OK(headoff_grid_begin_path(grid, start, goal, &options, &search));
  OK(headoff_search_advance(search, 2, &path, NULL, 0));
  CHECK(path.outcome == HEADOFF_SEARCHING);
  OK(headoff_search_advance(search, 99, &path, NULL, 0));
  CHECK(isNear(path.cost, 6.8284));

  OK(headoff_destroy(grid));
  CHECK(headoff_grid_set(grid, start, '#') == HEADOFF_BAD_HANDLE);
  CHECK(headoff_grid_set(search, start, '#') == HEADOFF_BAD_HANDLE);
  OK(headoff_search_advance(search, 0, &path, NULL, 0));
  OK(headoff_destroy(search));
  CHECK(headoff_destroy(search) == HEADOFF_BAD_HANDLE);
}

static void answersQueries(void) {
  const HeadoffHandle grid = makeGrid();
  const HeadoffCell goals[] = {{4, 0}, {1, 2}};
  HeadoffHandle field = 0;
  HeadoffCell cells[16];
  double costs[16];
  int32_t number = 0;
  OK(headoff_grid_find_nearest(grid, start, goals, 2, NULL, &number, NULL, NULL, 0));
  CHECK(number == 1);
  OK(headoff_grid_reachable(grid, start, 1.5, NULL, &number, cells, costs, 16));
  CHECK(number == 4 && isNear(costs[3], 1.4142));
  OK(headoff_grid_can_see(grid, start, goal, &number));
  CHECK(number == 0);
  OK(headoff_grid_visible_from(grid, start, INFINITY, (HeadoffVec){0, 1}, 10, &number, cells, 16));
  CHECK(number == 3 && cells[2].y == 2);

  float ground[15];
  for (int cell = 0; cell < 15; ++cell) ground[cell] = 2;
  OK(headoff_grid_set_costs(grid, ground, 15));
  OK(headoff_grid_flow_field(grid, goals, 2, INFINITY, NULL, &field));
  OK(headoff_field_at(field, (HeadoffCell){4, 1}, costs, cells));
  CHECK(isNear(costs[0], 2) && cells[0].y == -1);
  OK(headoff_destroy(field));
  OK(headoff_destroy(grid));
}

static void searchesAGraph(void) {
  const HeadoffEdge edges[] = {{0, 1, 1, 0}, {1, 2, 1, 0}, {2, 0, 5, 1}};
  const int32_t middle = 1;
  const HeadoffGraphOptions options = {&middle, 1, NULL, NULL};
  HeadoffHandle graph = 0;
  HeadoffPath path;
  int32_t nodes[3];
  CHECK(headoff_graph_create(2, NULL, edges, 3, &graph) == HEADOFF_INVALID);
  OK(headoff_graph_create(3, NULL, edges, 3, &graph));
  OK(headoff_graph_find_path(graph, 0, 2, NULL, &path, nodes, 3));
  CHECK(path.cost == 2 && nodes[1] == 1);
  OK(headoff_graph_find_path(graph, 0, 2, &options, &path, nodes, 3));
  CHECK(path.cost == 5);
  CHECK(headoff_graph_find_path(graph, 0, 3, NULL, &path, nodes, 3) == HEADOFF_INVALID);
  OK(headoff_destroy(graph));
}

static void interceptsOnEveryMap(void) {
  const HeadoffVec corners[] = {{-0.5, -0.5}, {1.5, -0.5}, {1.5, 1.5}, {2.5, 1.5},
                                {2.5, -0.5},  {4.5, -0.5}, {4.5, 2.5}, {-0.5, 2.5}};
  const int32_t sizes[] = {8};
  const HeadoffChase chase = {{0, 0}, 2, 0, {4, 0}, {0, 0}, NULL, 0};
  HeadoffHandle maps[3] = {makeGrid()};
  HeadoffMeeting meeting;
  HeadoffRayHit hit;
  HeadoffVec points[8];
  OK(headoff_mesh_from_grid(maps[0], 0, &maps[1]));
  OK(headoff_mesh_from_outline(corners, sizes, 1, 0, &maps[2]));
  HeadoffTactics tactics = headoff_default_tactics();
  for (tactics.method = HEADOFF_SIGHT; tactics.method <= HEADOFF_TEAM; ++tactics.method) {
    OK(headoff_intercept(maps[0], &chase, &tactics, &meeting, points, 8));
    CHECK(isNear(meeting.time, 3.4142));
  }
  CHECK(headoff_intercept(maps[0], &chase, &tactics, &meeting, points, 8) == HEADOFF_INVALID);
  for (int map = 0; map < 3; ++map) {
    OK(headoff_intercept(maps[map], &chase, NULL, &meeting, points, 8));
    CHECK(isNear(meeting.time, 2.6213) && meeting.count == 4);
    OK(headoff_raycast(maps[map], chase.from, chase.target, &hit));
    CHECK(hit.hits && isNear(hit.at.x, 1.5) && hit.normal.x == -1);
    OK(headoff_destroy(maps[map]));
  }
  OK(headoff_lead((HeadoffVec){0, 0}, 5, (HeadoffVec){4, 0}, (HeadoffVec){0, 3}, &meeting));
  CHECK(isNear(meeting.time, 1));
}

static void searchesAMesh(void) {
  const HeadoffVec vertices[] = {{0, 0}, {8, 0}, {0, 8}};
  const int32_t corners[] = {0, 1, 2, 3};
  const int32_t size = 3;
  HeadoffHandle mesh = 0;
  HeadoffPath path;
  HeadoffVec nearest;
  CHECK(headoff_mesh_from_polygons(vertices, 3, corners + 1, &size, 1, 0, &mesh) == HEADOFF_INVALID);
  OK(headoff_mesh_from_polygons(vertices, 3, corners, &size, 1, 0, &mesh));
  OK(headoff_mesh_nearest(mesh, (HeadoffVec){3, -2}, &nearest));
  OK(headoff_mesh_find_path(mesh, nearest, (HeadoffVec){0, 4}, &path, NULL, 0));
  CHECK(isNear(path.cost, 5));
  OK(headoff_destroy(mesh));
}

/* A wall across the whole world, at x = 2. */
static double castAtWall(void* context, HeadoffVec from, HeadoffVec to, double height) {
  (void)height;
  if (*(int*)context) return -1;
  return from.x >= 2 ? 0 : to.x <= 2 ? 1 : (2 - from.x) / (to.x - from.x);
}

static void moves(void) {
  const HeadoffHandle grid = makeGrid();
  const HeadoffVec positions[] = {{0, 2}, {1, 2}};
  HeadoffVec velocities[] = {{4, 0}, {-4, 0}};
  HeadoffHandle movers[3] = {0};
  OK(headoff_avoidance_create(grid, NULL, &movers[0]));
  OK(headoff_pack_create(grid, NULL, &movers[1]));
  OK(headoff_destroy(grid));
  OK(headoff_avoidance_step(movers[0], 0.1, 2, positions, velocities, velocities, velocities));
  CHECK(velocities[0].x - velocities[1].x <= 2);
  CHECK(headoff_avoidance_step(movers[0], 0.1, 2, NULL, velocities, velocities, velocities) ==
        HEADOFF_INVALID);

  int32_t caught[2];
  HeadoffPlan plan;
  OK(headoff_pack_step(movers[1], 0.1, 2, positions, velocities, (HeadoffVec){1.9, 2}, (HeadoffVec){0, 0},
                       velocities, caught));
  OK(headoff_pack_explain(movers[1], 1, &plan, NULL, 0));
  CHECK(!caught[0] && caught[1] && plan.state == HEADOFF_CAUGHT);

  int fails = 0;
  HeadoffMove move;
  HeadoffProberOptions options = headoff_default_prober_options();
  options.cast = castAtWall;
  options.context = &fails;
  OK(headoff_prober_create(&options, &movers[2]));
  OK(headoff_prober_update(movers[2], 0.1, (HeadoffVec){1.6, 0}, (HeadoffVec){5, 0}, &move));
  CHECK(move.action == HEADOFF_GO_AROUND && move.velocity.x < 1);
  fails = 1;
  CHECK(headoff_prober_update(movers[2], 0.1, (HeadoffVec){1.6, 0}, (HeadoffVec){5, 0}, &move) ==
        HEADOFF_INVALID);
  for (int mover = 0; mover < 3; ++mover) OK(headoff_destroy(movers[mover]));
}

static void refusesBadMaps(void) {
  HeadoffHandle grid = 0;
  CHECK(headoff_grid_create(1, 1, "?", 8, 0, &grid) == HEADOFF_INVALID &&
        strstr(headoff_last_error(), "not a tile"));
  CHECK(headoff_grid_create(99999, 1, ".", 8, 0, &grid) == HEADOFF_LIMIT);
  CHECK(headoff_grid_create(1, 1, NULL, 8, 0, &grid) == HEADOFF_INVALID);
  CHECK(headoff_grid_create(1, 1, ".", 8, 0, NULL) == HEADOFF_INVALID);
  CHECK(grid == 0);
}

int main(void) {
  searchesAGrid();
  answersQueries();
  searchesAGraph();
  interceptsOnEveryMap();
  searchesAMesh();
  moves();
  refusesBadMaps();
  return failures > 0;
}
