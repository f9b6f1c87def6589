#include <gridwalk/gridwalk.hpp>
#include <iostream>

int main() {
  gridwalk::Grid grid(3, 2);
  grid.set_open({1, 0}, false);
  std::cout << gridwalk::Router(grid).find({0, 0}, {2, 0})->steps() << '\n';
}
