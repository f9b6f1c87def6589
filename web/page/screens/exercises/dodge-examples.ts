import pass from "../../../../examples/dodge/pass.txt";
import valley from "../../../../examples/dodge/valley.txt";

export const dodgeExamples = {
  Crossing: `###############
#S..v...^..v..#
#..<...#....<.#
#.>..>.#.^>...#
#...v..#...v..#
#<....<..<...<#
#..^.#...#.^..#
#>...#>..#..>.#
#..v....^....E#
###############
`,
  Pass: pass,
  Valley: valley,
};
