#pragma once

// What speaks for and against a reading of a picture. Its score is the sum of these weights, each times how
// much of that feature it has, which is 0 or 1 unless the comment says otherwise. The weights are log odds,
// fitted to generated and public mazes. After changing one, run the survey in tests/pictures.

namespace gridwalk::detail {

using LogOdds = double;

/// A reading is plausible if it scores within this much of the best.
inline constexpr double plausible_within = 2;

namespace feature {

// A reading that scores less in all is too unlike a maze to show any ends, or to have its start guessed.
inline constexpr LogOdds least_for_ends = 21.5;
inline constexpr LogOdds least_for_a_guess = 23.5;

// Which pixels are floor.
inline constexpr LogOdds dark_floor = -4.5;
inline constexpr LogOdds other_threshold = -0.25;  // any but the likeliest
inline constexpr LogOdds laxer_threshold = -1.5;   // less is wall than at the likeliest threshold
inline constexpr LogOdds other_lighting = -1.5;    // evened out in another way than the likeliest
inline constexpr LogOdds ruling_as_walls = -9;
inline constexpr LogOdds coloured_lines_kept = -0.5;  // an old solution, say, is not erased
inline constexpr LogOdds steady_corridors = 6;        // the share that has the usual width
inline constexpr LogOdds steady_walls = 3.5;          // the same
inline constexpr LogOdds wide_corridors = 1.25;       // doublings over the walls' thickness, from -2 to 2
inline constexpr LogOdds crumbs = -6.75;              // the share of the walls that is loose specks

// The floor within the outer wall.
inline constexpr LogOdds corridors_across = 7.5;       // doublings of their number, up to three corridors
inline constexpr LogOdds connected = 2.75;             // the share that is in its largest part
inline constexpr LogOdds vacant = -14.5;               // the share over a half that is far from any wall
inline constexpr LogOdds skips_closed = -5.25;         // for each cell, up to three
inline constexpr LogOdds skips_by_marks_open = -1.75;  // or those by specks
inline constexpr LogOdds skips_left_open = -5;

// The outer wall.
inline constexpr LogOdds wall_at_edge = 2.25;
inline constexpr LogOdds wall_with_margin = 7;
inline constexpr LogOdds as_thick_as_inner_walls = 3;
inline constexpr LogOdds mostly_open = -19.5;  // the share of its length that is gaps
inline constexpr LogOdds many_gaps = -3;       // for each after the second, up to two
inline constexpr LogOdds border_ignored = 1;
inline constexpr LogOdds ring_as_margin = -4.5;     // it is one corridor wide, within a border like a wall
inline constexpr LogOdds strip_ignored = -3;        // it may be a title, or a part of the outer wall
inline constexpr LogOdds narrow_margin = -3.5;      // nowhere wider than a corridor
inline constexpr LogOdds cut_by_edge = -8.5;        // walls end at the picture's edge
inline constexpr LogOdds walls_left_outside = -22;  // their share over a half

// What the ends are. A reading with none scores 0 here.
inline constexpr LogOdds two_gaps = 4.5;
inline constexpr LogOdds two_marks = 5.5;
inline constexpr LogOdds mark_and_gap = 3.25;
inline constexpr LogOdds several_exits = 6;
inline constexpr LogOdds gap_and_centre = 2;
inline constexpr LogOdds lone_end = 0.75;                // to go with the one that was given
inline constexpr LogOdds guess_in_ragged_walls = -3.75;  // for gaps, or marks with no green: the raggedness
inline constexpr LogOdds odd_gap = -6;                   // over three corridors wide, or under a third of one
inline constexpr LogOdds other_openings = -2.25;         // for each after the first, up to two
inline constexpr LogOdds gap_in_few_walls = -6;          // in a margin: doublings short of 16 cells
inline constexpr LogOdds sign_at_gap = 1.75;             // for each of two gaps
inline constexpr LogOdds green_start = 2.5;
inline constexpr LogOdds red_exit = 3;
inline constexpr LogOdds ends_of_lines = 16;   // the floor is thin lines, and one leads to each of two marks
inline constexpr LogOdds unlike_sizes = -2.5;  // doublings of one mark's area over another's
inline constexpr LogOdds green_by_red = 5;     // two small marks that touch, however smeared
inline constexpr LogOdds parts_of_one_mark = -2;  // two that touch, and are not a green and a red of one size

// Each mark, used as an end or passed over.
inline constexpr LogOdds faint_end = -1.25;
inline constexpr LogOdds speck_end = -3.5;  // from 0 at two fifths of a corridor wide, to 1 at a fifth
inline constexpr LogOdds wide_end = -2.25;  // a blot: from 0 at 1.25 corridors wide, to 1 at 1.75
inline constexpr LogOdds stroke_end = -2.25;
inline constexpr LogOdds long_end = -1;  // a stroke that winds along several corridors
inline constexpr LogOdds end_across_wall = -2.5;
inline constexpr LogOdds end_on_post = -4.5;        // where a maze of blocks would have wall
inline constexpr LogOdds clear_mark_unused = -7.5;  // less if it is under half a corridor wide
inline constexpr LogOdds weak_mark_unused = -2.25;

// Where the ends lie.
inline constexpr LogOdds end_outside_gap = -1.5;
inline constexpr LogOdds end_far_outside = -9.5;
inline constexpr LogOdds end_in_pocket = -4.75;   // a part of the floor under half a cell
inline constexpr LogOdds end_moved = -5;          // it was given on a wall, or just outside a closed one
inline constexpr LogOdds ends_side_by_side = -7;  // for the size of the maze, with neither shown as the start
inline constexpr LogOdds ends_shut_in = -4;       // each is in a pocket of its own, as within an outline
inline constexpr LogOdds gaps_not_joined = -6;    // a quarter of this for two gaps between neat lines
inline constexpr LogOdds floor_unreached = -5;    // the share that no end can reach

}  // namespace feature
}  // namespace gridwalk::detail
