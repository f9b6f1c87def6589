// Forecast: every cloud moves one cell east a minute. For each cell, print the minutes until a cloud is first
// over it, or -1 if none ever will be.

import java.util.Scanner;
import java.util.StringJoiner;

public class Forecast {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt();
        int width = in.nextInt();
        for (int y = 0; y < height; y++) {
            String row = in.next();
            StringJoiner waits = new StringJoiner(" ");
            int minutes = -1; // The distance to the nearest cloud in the west, once there is one.
            for (int x = 0; x < width; x++) {
                if (row.charAt(x) == 'c') {
                    minutes = 0;
                } else if (minutes >= 0) {
                    minutes++;
                }
                waits.add(Integer.toString(minutes));
            }
            System.out.println(waits);
        }
    }
}
