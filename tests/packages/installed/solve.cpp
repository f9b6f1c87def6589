#include <gridwalk/gridwalk.hpp>
#include <iostream>

int main() {
  const gridwalk::Map map = gridwalk::parse_map("2\n^#_\n   \n");
  std::cout << gridwalk::escape(map.grid, *map.start, map.exits)->steps() << '\n';
}
