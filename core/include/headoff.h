/* The C interface: a game's calls, with handles and status codes. No exception leaves it.
 *
 * Pointers to options and to results that are not wanted may be null. A list is written into the caller's
 * array; if it is longer than `capacity`, its start is written, its whole length is reported, and the call
 * returns HEADOFF_NO_ROOM. Flags are 0 or 1. One thread at a time may use a map and all that was made from
 * it. */
#ifndef HEADOFF_H
#define HEADOFF_H

/* NOLINTBEGIN: this is C. */
#include <stdint.h>

#if !defined(_WIN32)
#define HEADOFF_API __attribute__((visibility("default")))
#elif defined(HEADOFF_EXPORTS)
#define HEADOFF_API __declspec(dllexport)
#else
#define HEADOFF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t HeadoffStatus;
enum {
  HEADOFF_OK,
  HEADOFF_INVALID,
  HEADOFF_LIMIT,      /* past a stated limit, or out of memory */
  HEADOFF_BAD_HANDLE, /* destroyed, never made, or of another kind */
  HEADOFF_NO_ROOM,
  HEADOFF_INTERNAL
};

/* Why this thread's last failed call failed. The text is valid until its next failure. */
HEADOFF_API const char* headoff_last_error(void);

/* A handle is never 0, and is never used for a second object. */
typedef uint64_t HeadoffHandle;
/* A map lives on until all that was made from it has been destroyed too. Destroying 0 does nothing. */
HEADOFF_API HeadoffStatus headoff_destroy(HeadoffHandle handle);

typedef struct {
  double x, y;
} HeadoffVec;
typedef struct {
  int32_t x, y;
} HeadoffCell;
/* Levels from 0 up; -1 for a mode that it lacks. */
typedef struct {
  double jump, crawl, fly, squeeze;
} HeadoffAbilities;

/* Grids */

enum { HEADOFF_CORNERS_NEVER, HEADOFF_CORNERS_ONE, HEADOFF_CORNERS_ALWAYS };

/* `tiles` has width * height standard tiles, row by row: '.' is ground and '#' a wall. `moves` is 4 or 8. */
HEADOFF_API HeadoffStatus headoff_grid_create(int32_t width, int32_t height, const char* tiles, int32_t moves,
                                              int32_t corners, HeadoffHandle* grid);
HEADOFF_API HeadoffStatus headoff_grid_set(HeadoffHandle grid, HeadoffCell cell, char tile);
/* One for each cell, row by row; a count of 0 brings back the tiles' own. */
HEADOFF_API HeadoffStatus headoff_grid_set_costs(HeadoffHandle grid, const float* costs, int32_t count);
/* For a grid or a mesh: spends time and memory now to make later searches faster. */
HEADOFF_API HeadoffStatus headoff_prepare(HeadoffHandle map);

enum {
  HEADOFF_AUTO,
  HEADOFF_BFS,
  HEADOFF_DIJKSTRA,
  HEADOFF_GREEDY,
  HEADOFF_ASTAR,
  HEADOFF_JPS,
  HEADOFF_THETA,
  HEADOFF_BIDIRECTIONAL,
  HEADOFF_IDA,
  HEADOFF_HPA
};
enum { HEADOFF_OCTILE = 1, HEADOFF_EUCLIDEAN, HEADOFF_MANHATTAN, HEADOFF_CHEBYSHEV, HEADOFF_ZERO };

typedef struct {
  int32_t algorithm, heuristic; /* HEADOFF_AUTO suits both */
  double weight;
  int32_t partial, smooth, size;
  double caution;
  HeadoffAbilities abilities;
  const HeadoffCell* avoid;
  int32_t avoid_count;
  /* In place of `heuristic`, for find_path and begin_path. A negative answer ends the call as invalid. */
  double (*own_heuristic)(void* context, HeadoffCell cell, HeadoffCell goal);
  void* context;
} HeadoffSearchOptions;
HEADOFF_API HeadoffSearchOptions headoff_default_search_options(void);

enum {
  HEADOFF_FOUND,
  HEADOFF_PARTIAL,
  HEADOFF_UNREACHABLE,
  HEADOFF_START_BLOCKED,
  HEADOFF_GOAL_BLOCKED,
  HEADOFF_SEARCHING
};

typedef struct {
  int32_t outcome; /* from HEADOFF_FOUND on */
  int32_t count;   /* of waypoints: both ends, and every turn */
  double cost;
  int64_t expanded;
} HeadoffPath;

HEADOFF_API HeadoffStatus headoff_grid_find_path(HeadoffHandle grid, HeadoffCell from, HeadoffCell to,
                                                 const HeadoffSearchOptions* options, HeadoffPath* path,
                                                 HeadoffCell* waypoints, int32_t capacity);
HEADOFF_API HeadoffStatus headoff_grid_begin_path(HeadoffHandle grid, HeadoffCell from, HeadoffCell to,
                                                  const HeadoffSearchOptions* options, HeadoffHandle* search);
/* The outcome is HEADOFF_SEARCHING until it has ended. */
HEADOFF_API HeadoffStatus headoff_search_advance(HeadoffHandle search, int64_t nodes, HeadoffPath* path,
                                                 HeadoffCell* waypoints, int32_t capacity);
/* `goal` is an index into the goals, or -1. */
HEADOFF_API HeadoffStatus headoff_grid_find_nearest(HeadoffHandle grid, HeadoffCell from,
                                                    const HeadoffCell* goals, int32_t goalCount,
                                                    const HeadoffSearchOptions* options, int32_t* goal,
                                                    HeadoffPath* path, HeadoffCell* waypoints,
                                                    int32_t capacity);
/* Cheapest first. */
HEADOFF_API HeadoffStatus headoff_grid_reachable(HeadoffHandle grid, HeadoffCell from, double maxCost,
                                                 const HeadoffSearchOptions* options, int32_t* count,
                                                 HeadoffCell* cells, double* costs, int32_t capacity);
HEADOFF_API HeadoffStatus headoff_grid_flow_field(HeadoffHandle grid, const HeadoffCell* goals,
                                                  int32_t goalCount, double maxCost,
                                                  const HeadoffSearchOptions* options, HeadoffHandle* field);
/* Infinity and (0, 0) where there is no way. */
HEADOFF_API HeadoffStatus headoff_field_at(HeadoffHandle field, HeadoffCell cell, double* cost,
                                           HeadoffCell* step);

HEADOFF_API HeadoffStatus headoff_grid_can_see(HeadoffHandle grid, HeadoffCell a, HeadoffCell b,
                                               int32_t* sees);
/* With 360 degrees, `facing` may be any direction. */
HEADOFF_API HeadoffStatus headoff_grid_visible_from(HeadoffHandle grid, HeadoffCell eye, double range,
                                                    HeadoffVec facing, double degrees, int32_t* count,
                                                    HeadoffCell* cells, int32_t capacity);

typedef struct {
  int32_t hits;
  HeadoffVec at, normal;
} HeadoffRayHit;
/* For a grid or a mesh. */
HEADOFF_API HeadoffStatus headoff_raycast(HeadoffHandle map, HeadoffVec from, HeadoffVec to,
                                          HeadoffRayHit* hit);

/* Graphs. Nodes are numbered from 0. */

typedef struct {
  int32_t from, to;
  double cost;
  int32_t two_way;
} HeadoffEdge;

typedef struct {
  const int32_t* avoid;
  int32_t avoid_count;
  double (*heuristic)(void* context, int32_t node, int32_t goal);
  void* context;
} HeadoffGraphOptions;

/* Without positions, it has no heuristic of its own. */
HEADOFF_API HeadoffStatus headoff_graph_create(int32_t nodeCount, const HeadoffVec* positions,
                                               const HeadoffEdge* edges, int32_t edgeCount,
                                               HeadoffHandle* graph);
HEADOFF_API HeadoffStatus headoff_graph_find_path(HeadoffHandle graph, int32_t from, int32_t to,
                                                  const HeadoffGraphOptions* options, HeadoffPath* path,
                                                  int32_t* nodes, int32_t capacity);

/* Meshes */

HEADOFF_API HeadoffStatus headoff_mesh_from_grid(HeadoffHandle grid, double radius, HeadoffHandle* mesh);
/* `corners` holds one polygon after another, and `sizes` the number of corners of each. The first is the
 * outline, and the rest are obstacles. */
HEADOFF_API HeadoffStatus headoff_mesh_from_outline(const HeadoffVec* corners, const int32_t* sizes,
                                                    int32_t polygonCount, double radius, HeadoffHandle* mesh);
/* The same for convex polygons, whose corners are indices into `vertices`. */
HEADOFF_API HeadoffStatus headoff_mesh_from_polygons(const HeadoffVec* vertices, int32_t vertexCount,
                                                     const int32_t* corners, const int32_t* sizes,
                                                     int32_t polygonCount, double radius,
                                                     HeadoffHandle* mesh);
HEADOFF_API HeadoffStatus headoff_mesh_find_path(HeadoffHandle mesh, HeadoffVec from, HeadoffVec to,
                                                 HeadoffPath* path, HeadoffVec* waypoints, int32_t capacity);
HEADOFF_API HeadoffStatus headoff_mesh_nearest(HeadoffHandle mesh, HeadoffVec position, HeadoffVec* nearest);

/* Interception */

typedef struct {
  HeadoffVec at;
  double time;
} HeadoffRoutePoint;

typedef struct {
  HeadoffVec from;
  double speed, reach;
  HeadoffVec target, velocity;
  const HeadoffRoutePoint* route; /* with any points, in place of the two before */
  int32_t route_count;
} HeadoffChase;

enum {
  HEADOFF_EARLIEST,
  HEADOFF_SIGHT,
  HEADOFF_DESTINATION,
  HEADOFF_POSITION,
  HEADOFF_CLOSING_TIME,
  HEADOFF_CLOSING_TIME_PAPER,
  HEADOFF_KNOWN_ROUTE,
  HEADOFF_SCHEME,
  HEADOFF_TEAM
};

typedef struct {
  int32_t method, any_angle, junction, rounds;
  double lead, lead_seconds; /* the second is -1 when the first holds */
  double close_range, density;
  const HeadoffVec* mates;
  int32_t mate_count;
  const HeadoffSearchOptions* search;
} HeadoffTactics;
HEADOFF_API HeadoffTactics headoff_default_tactics(void);

typedef struct {
  int32_t outcome; /* HEADOFF_FOUND, HEADOFF_UNREACHABLE or HEADOFF_START_BLOCKED */
  int32_t count;   /* of waypoints */
  double time;
  HeadoffVec point;
} HeadoffMeeting;

/* Without walls. */
HEADOFF_API HeadoffStatus headoff_lead(HeadoffVec from, double speed, HeadoffVec target, HeadoffVec velocity,
                                       HeadoffMeeting* meeting);
/* For a grid, or for a mesh, which has only the earliest catch. */
HEADOFF_API HeadoffStatus headoff_intercept(HeadoffHandle map, const HeadoffChase* chase,
                                            const HeadoffTactics* tactics, HeadoffMeeting* meeting,
                                            HeadoffVec* waypoints, int32_t capacity);

/* Avoidance and packs */

typedef struct {
  double radius, max_speed;
  /* Either may be given for each of `count` bodies, in place of the one for all. */
  const double *radii, *max_speeds;
  int32_t count;
  /* Where a grid lies: the side of a cell, and the outer corner of cell (0, 0). */
  double cell_size;
  HeadoffVec origin;
} HeadoffBodies;
/* Lengths are in cells, whose centres are whole numbers. */
HEADOFF_API HeadoffBodies headoff_default_bodies(void);

/* `map` is a grid, a mesh or 0. */
HEADOFF_API HeadoffStatus headoff_avoidance_create(HeadoffHandle map, const HeadoffBodies* bodies,
                                                   HeadoffHandle* avoidance);
/* `out` may be one of the other arrays. */
HEADOFF_API HeadoffStatus headoff_avoidance_step(HeadoffHandle avoidance, double dt, int32_t count,
                                                 const HeadoffVec* positions, const HeadoffVec* velocities,
                                                 const HeadoffVec* wanted, HeadoffVec* out);

typedef struct {
  HeadoffBodies bodies;
  double reach; /* -1 for a cell */
  double lead_seconds;
  int32_t budget;
  HeadoffAbilities abilities;
} HeadoffPackOptions;
HEADOFF_API HeadoffPackOptions headoff_default_pack_options(void);

HEADOFF_API HeadoffStatus headoff_pack_create(HeadoffHandle grid, const HeadoffPackOptions* options,
                                              HeadoffHandle* pack);
/* `caught` gets a flag for each pursuer. */
HEADOFF_API HeadoffStatus headoff_pack_step(HeadoffHandle pack, double dt, int32_t count,
                                            const HeadoffVec* positions, const HeadoffVec* velocities,
                                            HeadoffVec target, HeadoffVec targetVelocity, HeadoffVec* out,
                                            int32_t* caught);

enum { HEADOFF_WAITING, HEADOFF_ON_PATH, HEADOFF_DIRECT, HEADOFF_NO_WAY, HEADOFF_CAUGHT };

typedef struct {
  int32_t state; /* from HEADOFF_WAITING on */
  int32_t count; /* of waypoints */
  double lead;
  HeadoffVec aim;
} HeadoffPlan;
HEADOFF_API HeadoffStatus headoff_pack_explain(HeadoffHandle pack, int32_t pursuer, HeadoffPlan* plan,
                                               HeadoffVec* waypoints, int32_t capacity);

/* Probing */

typedef struct {
  double speed, width;
  double height, crouched, jump; /* -1 keeps a person's proportions */
  HeadoffAbilities abilities;
  /* The share of the level segment before it hits the game's geometry; 1 if it is clear. An answer outside 0
   * to 1 ends the update as invalid. */
  double (*cast)(void* context, HeadoffVec from, HeadoffVec to, double height);
  void* context;
} HeadoffProberOptions;
HEADOFF_API HeadoffProberOptions headoff_default_prober_options(void);

enum {
  HEADOFF_WALK,
  HEADOFF_JUMP,
  HEADOFF_CRAWL,
  HEADOFF_SQUEEZE,
  HEADOFF_GO_AROUND,
  HEADOFF_ARRIVED,
  HEADOFF_STUCK
};

typedef struct {
  HeadoffVec velocity;
  double feet;
  int32_t action; /* from HEADOFF_WALK on */
} HeadoffMove;

HEADOFF_API HeadoffStatus headoff_prober_create(const HeadoffProberOptions* options, HeadoffHandle* prober);
HEADOFF_API HeadoffStatus headoff_prober_update(HeadoffHandle prober, double dt, HeadoffVec at,
                                                HeadoffVec goal, HeadoffMove* move);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */
#endif
