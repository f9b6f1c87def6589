#include "gridwalk/trail.hpp"

#include "command.hpp"
#include "formats/exercises/trail_text.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

TEST(Trail, IsOneFrameWhenAlreadyBesideTheHouse) {
  EXPECT_EQ(answer({"trail"}, "#####\n#.HA#\n#####\n"), "#####\n#.HA#\n#####\n");
}

TEST(Trail, StopsAtTheFirstCellBesideTheHouse) {
  EXPECT_EQ(answer({"trail"}, "H...\n  A \n"), "H...\n  A \n H..\n  A \n  H.\n  A \n");
}

TEST(Trail, DoesNotCountADiagonal) {
  EXPECT_TRUE(stops(run({"trail"}, "2\nH..#\n###A\n"), 1, "<stdin>:2:3: the crumbs end here, at cell 2,0"));
}

TEST(Trail, SaysWhenThereIsNoCrumbToStartOn) {
  EXPECT_TRUE(stops(run({"trail"}, "H .A\n"), 1, "where the children stand"));
  EXPECT_EQ(run({"trail", "--format", "json"}, "H .A\n").out, "{\"found\": false}\n");
}

TEST(Trail, TakesTheShortestOfSeveralForksAndWarnsOnce) {
  const Outcome outcome = run({"trail"}, "#....\nH...A\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "#....\nH...A\n#....\n H..A\n#....\n  H.A\n#....\n   HA\n");
  EXPECT_TRUE(outcome.err.starts_with("gridwalk: warning: <stdin>:2:2: the crumbs fork")) << outcome.err;
  EXPECT_EQ(outcome.err.find('\n') + 1, outcome.err.size());
}

TEST(Trail, BreaksTiesNorthSouthWestEast) {
  EXPECT_EQ(cells_of(trail(Grid(3, 3), {0, 0}, {2, 2}).value()),
            (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 2}}));
}

TEST(Trail, RefusesEndsThatMakeNoSense) {
  EXPECT_THROW(static_cast<void>(trail(Grid(3, 3), {3, 0}, {2, 2})), Error);
  EXPECT_THROW(static_cast<void>(trail(Grid(3, 3), {0, 0}, {2, -1})), Error);
  EXPECT_THROW(static_cast<void>(trail(Grid(3, 3), {1, 1}, {1, 1})), Error);
}

TEST(Trail, ListsCellsThatEndBesideTheHouse) {
  EXPECT_EQ(answer({"trail", "--format", "csv"}, "H..A\n"), "x,y\n0,0\n1,0\n2,0\n");
}

TEST(Trail, ShowsItsSearchOnlyInAPicture) {
  EXPECT_TRUE(stops(run({"trail", "--show-search"}, "H.A\n"), 2, "--show-search"));
  EXPECT_NE(answer({"trail", "--format", "svg", "--show-search"}, "H...A\n"),
            answer({"trail", "--format", "svg"}, "H...A\n"));
}

TEST(Trail, NamesThePlaceAndCauseOfBadInput) {
  EXPECT_TRUE(stops(run({"trail"}, "1\n#H.?A\n"), 2, "<stdin>:2:4: an unknown character '?'"));
  EXPECT_TRUE(
      stops(run({"trail"}, "H.Ah\n"), 2, "<stdin>:1:4: a second 'H' for the children; the first is at 1:1"));
  EXPECT_TRUE(stops(run({"trail"}, "AH.A\n"), 2, "a second 'A'"));
  EXPECT_TRUE(stops(run({"trail"}, "#..A\n"), 2, "no 'H'"));
  EXPECT_TRUE(stops(run({"trail"}, "#H..\n"), 2, "no 'A'"));
  EXPECT_TRUE(stops(run({"trail"}, "2\nH..A\n"), 2, "the header says 2 rows"));
}

TEST(Trail, IsInkedOnATerminal) {
  struct Terminal final : detail::Sink {
    void write(std::string_view bytes) override { text += bytes; }
    [[nodiscard]] bool coloured() const override { return true; }
    void ink(detail::Ink ink) override { text += ink == detail::Ink::wall ? "[" : "|"; }
    std::string text;
  } terminal;
  const detail::TrailMap map = detail::read_trail(detail::Text({"trail", "##HA..\n"}));
  detail::write_trail(map, trail(map.crumbs, map.children, map.house).value(), terminal);
  EXPECT_EQ(terminal.text, "[##|H|A|..|\n");
}

}  // namespace
}  // namespace gridwalk::test
