"""Forecast: every cloud moves one cell east a minute.

For each cell, print the minutes until a cloud is first over it, or -1 if none ever will be.
"""


def main() -> None:
    height, width = map(int, input().split())
    for _ in range(height):
        row = input()
        waits = []
        minutes = -1  # The distance to the nearest cloud in the west, once there is one.
        for x in range(width):
            if row[x] == "c":
                minutes = 0
            elif minutes >= 0:
                minutes += 1
            waits.append(minutes)
        print(*waits)


main()
