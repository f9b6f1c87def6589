// Maze: mark a shortest route from the start ^ to the exit _ with o, by recursive backtracking.
//
// Trying every route takes exponential time. Keeping the best distance found to each cell cuts that to
// quadratic: a walk that arrives no sooner than an earlier one cannot do better from there, so it turns back.

import java.util.Arrays;
import java.util.Scanner;

public class Maze {
    static char[][] maze; // With the walk so far marked on it.
    static String[] solved; // With the shortest route so far marked on it.
    static int[][] best; // The fewest steps in which each cell has been reached.
    static int shortest = Integer.MAX_VALUE;

    static void walk(int x, int y, int steps) {
        if (y < 0 || y >= maze.length || x < 0 || x >= maze[y].length) return;
        if (maze[y][x] == '#' || steps >= best[y][x] || steps >= shortest) return;
        best[y][x] = steps;

        char floor = maze[y][x];
        maze[y][x] = 'o';
        if (floor == '_') {
            shortest = steps;
            for (int row = 0; row < maze.length; row++) solved[row] = new String(maze[row]);
        } else {
            walk(x, y - 1, steps + 1); // North,
            walk(x, y + 1, steps + 1); // south,
            walk(x - 1, y, steps + 1); // west,
            walk(x + 1, y, steps + 1); // east.
        }
        maze[y][x] = floor; // Backtrack.
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int height = Integer.parseInt(in.nextLine().trim());
        maze = new char[height][];
        solved = new String[height];
        best = new int[height][];
        for (int y = 0; y < height; y++) {
            maze[y] = in.nextLine().toCharArray();
            best[y] = new int[maze[y].length];
            Arrays.fill(best[y], Integer.MAX_VALUE);
        }

        for (int y = 0; y < height; y++) {
            int x = new String(maze[y]).indexOf('^');
            if (x >= 0) walk(x, y, 0);
        }
        for (String row : solved) System.out.println(row);
    }
}
