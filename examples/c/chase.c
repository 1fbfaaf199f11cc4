/* Three guards head off a thief who is faster than they are. The program keeps the positions and the clock.
 */
#include <headoff.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 24, HEIGHT = 5, GUARDS = 3 };

static const char tiles[] =
    "........................"
    "###.########.#######.###"
    "........................"
    "........................"
    "........................";

static void check(HeadoffStatus status) {
  if (status == HEADOFF_OK) return;
  fprintf(stderr, "%s\n", headoff_last_error());
  exit(EXIT_FAILURE);
}

static void move(HeadoffVec* at, HeadoffVec velocity, double dt) {
  at->x += velocity.x * dt;
  at->y += velocity.y * dt;
}

int main(void) {
  HeadoffHandle grid = 0;
  HeadoffHandle pack = 0;
  check(headoff_grid_create(WIDTH, HEIGHT, tiles, 8, HEADOFF_CORNERS_NEVER, &grid));
  HeadoffPackOptions options = headoff_default_pack_options();
  options.bodies.max_speed = 3;
  check(headoff_pack_create(grid, &options, &pack));

  HeadoffVec guards[GUARDS] = {{2, 4}, {9, 4}, {14, 4}};
  HeadoffVec velocities[GUARDS] = {{0, 0}};
  HeadoffVec thief = {2, 0};
  const HeadoffVec running = {4, 0};
  int catcher = -1;
  double time = 0;
  for (int frame = 0; catcher < 0 && thief.x < WIDTH - 1; ++frame) {
    const double dt = frame % 3 == 0 ? 1.0 / 30 : 1.0 / 60;
    /* The middle door shuts. */
    if (frame == 20) check(headoff_grid_set(grid, (HeadoffCell){12, 1}, '#'));
    int32_t caught[GUARDS];
    check(headoff_pack_step(pack, dt, GUARDS, guards, velocities, thief, running, velocities, caught));
    for (int guard = 0; guard < GUARDS; ++guard) {
      if (caught[guard]) catcher = guard;
      move(&guards[guard], velocities[guard], dt);
    }
    move(&thief, running, dt);
    time += dt;
  }

  if (catcher >= 0) printf("Guard %d catches the thief at x = %.0f, after %.1f s.\n", catcher, thief.x, time);
  check(headoff_destroy(pack));
  check(headoff_destroy(grid));
  return catcher >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
