/* A guard crosses a room, a door shuts, and the guard goes round. */

#include <gridwalk/gridwalk.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gridwalk_status status) {
  if (status == gridwalk_ok) return;
  fprintf(stderr, "door: %s\n", status == gridwalk_not_found ? "there is no route." : gridwalk_message());
  exit(1);
}

static void walk(gridwalk_router* router, gridwalk_route* route) {
  const gridwalk_cell from = {0, 0};
  const gridwalk_cell to = {4, 0};
  gridwalk_cell cells[15];
  size_t count = 0;
  check(gridwalk_router_find(router, from, to, route));
  check(gridwalk_route_cells(route, cells, sizeof cells / sizeof *cells, &count));
  for (size_t i = 0; i < count; ++i)
    printf("%d,%d%s", (int)cells[i].x, (int)cells[i].y, i + 1 < count ? " " : "\n");
}

int main(void) {
  /* clang-format off */
  const uint8_t open[] = {1, 1, 1, 1, 1,
                          1, 0, 0, 0, 1,
                          1, 1, 1, 1, 1};
  /* clang-format on */
  const gridwalk_cell door = {2, 0};
  gridwalk_rules rules = gridwalk_default_rules();
  gridwalk_map* map = NULL;
  gridwalk_router* router = NULL;
  gridwalk_route* route = NULL;

  rules.moves = 8;
  check(gridwalk_map_create(5, 3, open, sizeof open, &map));
  check(gridwalk_router_create(map, &rules, &router));
  check(gridwalk_route_create(&route));

  walk(router, route);
  check(gridwalk_map_set_open(map, door, 0));
  walk(router, route);

  gridwalk_route_destroy(route);
  gridwalk_router_destroy(router);
  gridwalk_map_destroy(map);
  return 0;
}
