// Forecast: every cloud moves one cell east a minute. For each cell, print the minutes until a cloud is first
// over it, or -1 if none ever will be.

#include <iostream>
#include <string>

int main() {
  int height = 0;
  int width = 0;
  std::cin >> height >> width;
  for (int y = 0; y < height; ++y) {
    std::string row;
    std::cin >> row;
    int minutes = -1;  // The distance to the nearest cloud in the west, once there is one.
    for (int x = 0; x < width; ++x) {
      if (row[x] == 'c') {
        minutes = 0;
      } else if (minutes >= 0) {
        ++minutes;
      }
      std::cout << minutes << (x + 1 < width ? ' ' : '\n');
    }
  }
}
