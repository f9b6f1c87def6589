// Trail: the children H follow the crumbs until they are beside the house A. Print the map at the start and
// after every step.

import java.util.Scanner;

public class Trail {
    // North, south, west, east.
    static final int[] DX = {0, 0, -1, 1};
    static final int[] DY = {-1, 1, 0, 0};

    // The side of (x, y) on which `mark` lies, or -1. The frame keeps every neighbour on the map.
    static int sideWith(char[][] map, int x, int y, char mark) {
        for (int side = 0; side < 4; side++) {
            if (map[y + DY[side]][x + DX[side]] == mark) return side;
        }
        return -1;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int height = Integer.parseInt(in.nextLine().trim());
        char[][] map = new char[height][];
        int x = 0;
        int y = 0;
        for (int row = 0; row < height; row++) {
            String line = in.nextLine();
            map[row] = line.toCharArray();
            if (line.indexOf('H') >= 0) {
                x = line.indexOf('H');
                y = row;
            }
        }

        while (true) {
            for (char[] row : map) System.out.println(row);
            int side = sideWith(map, x, y, '.');
            if (sideWith(map, x, y, 'A') >= 0 || side < 0) return;
            map[y][x] = ' ';
            x += DX[side];
            y += DY[side];
            map[y][x] = 'H';
        }
    }
}
