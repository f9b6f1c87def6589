// Random mazes with known answers, written in every way that the readers know. None may be read wrongly, and
// the advice of every refusal must work. GRIDWALK_TEXTS sets how many there are.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <map>

#include "formats/read_document.hpp"
#include "reading.hpp"
#include "text_generator.hpp"

namespace gridwalk::test {
namespace {

using detail::Hint;
using detail::Request;

/// The alternatives that a refusal offers. Hints with only a space or "and" between them go together.
std::vector<std::vector<Hint>> advice_of(const Error& fault) {
  const detail::Message message = detail::Message::of(fault);
  const std::string text = message.spell([](const Hint&) { return "\1"; });
  std::vector<std::vector<Hint>> advice;
  std::size_t at = 0;
  for (const Hint& hint : message.hints()) {
    const std::size_t next = text.find('\1', at);
    const std::string between = text.substr(at, next - at);
    if (advice.empty() || (between != " " && between != " and ")) advice.emplace_back();
    advice.back().push_back(hint);
    at = next + 1;
  }
  return advice;
}

/// Does as a hint says. Where it leaves the value to the user, `known` has it, or else this is false.
bool follow(const Hint& hint, const Request& known, Request& request) {
  ReadOptions& options = request.options;
  const bool valued = !hint.value.empty();
  if (hint.option == "from") return (request.from = known.from).has_value();
  if (hint.option == "to") return !(request.to = known.to).empty();
  if (hint.option == "start") return !(options.start = known.options.start).empty();
  if (hint.option == "exit") return !(options.exit = known.options.exit).empty();
  if (hint.option == "wall" && !valued) return !(options.wall = known.options.wall).empty();
  if (hint.option == "wall") {
    options.wall.push_back(hint.value);
  } else if (hint.option == "cost") {
    options.costs[valued ? hint.value.substr(0, hint.value.rfind('=')) : known.options.wall.at(0)] = 1;
  } else if (hint.option == "weights") {
    options.weights = true;
  } else if (hint.option == "read_as") {
    options.read_as = hint.value;
  } else if (hint.option == "first_line" || hint.option == "last_line") {
    (hint.option == "first_line" ? options.first_line : options.last_line) = std::stoi(hint.value);
  } else {
    return false;
  }
  return true;
}

bool is_right(const Map& map, const GeneratedText& known) {
  const auto route = escape(map);
  const bool same = map.start == known.start && map.exits == std::vector{known.exit};
  const bool reversed =
      known.either_end_starts && map.start == known.exit && map.exits == std::vector{known.start};
  return (same || reversed) && (route ? route->steps() : no_route) == known.steps;
}

/// Whether some of the advice leads to the right answer within `tries` more refusals.
bool can_be_settled(const GeneratedText& known, const Request& request, int tries) {
  try {
    return is_right(maze_of(known.bytes, request).map, known);
  } catch (const Error& fault) {
    for (const std::vector<Hint>& hints : tries > 0 ? advice_of(fault) : std::vector<std::vector<Hint>>{}) {
      Request next = request;
      const auto take = [&](const Hint& hint) {
        return follow(hint, between(known.start, known.exit, {.wall = known.walls}), next);
      };
      if (std::all_of(hints.begin(), hints.end(), take) && can_be_settled(known, next, tries - 1))
        return true;
    }
    return false;
  }
}

TEST(GeneratedTexts, AreReadRightlyOrRefusedWithAdviceThatWorks) {
  const char* asked = std::getenv("GRIDWALK_TEXTS");
  const int count = asked != nullptr ? std::stoi(asked) : 400;
  std::map<std::string, std::array<int, 3>> tallies;
  for (int seed = 0; seed < count; ++seed) {
    const GeneratedText known = generate_text(seed);
    const Request request = known.shows_ends ? Request{} : between(known.start, known.exit);
    int outcome = 1;
    try {
      outcome = is_right(maze_of(known.bytes, request).map, known) ? 0 : 2;
      EXPECT_EQ(outcome, 0) << "seed " << seed << " from " << known.start.x << ',' << known.start.y << '\n'
                            << known.bytes;
    } catch (const Error& fault) {
      EXPECT_TRUE(can_be_settled(known, request, 3)) << "seed " << seed << ": " << fault.what() << '\n'
                                                     << known.bytes;
    }
    ++tallies[known.kind][outcome];
    ++tallies["all"][outcome];
  }
  for (const auto& [kind, tally] : tallies) {
    if (asked != nullptr)
      std::cout << kind << ": " << tally[0] << " right, " << tally[1] << " refused, " << tally[2]
                << " wrong\n";
  }
  EXPECT_GE(tallies["all"][0] * 10, count * 9);
}

TEST(Advice, EveryAlternativeOfEveryRefusalIsAccepted) {
  const Request known = between({0, 0}, {2, 0}, {.wall = {"1"}, .start = "S", .exit = "E"});
  const std::vector<std::pair<std::string, Request>> refused{
      {"S 0 0\n1 1 0\n1 1 E\n", {.needs_ends = true}},
      {"#######\n#S.T.E#\n#..T..#\n#T....#\n#######\n", {}},
      {"S    E\n  ..  \n  .  S\n", {}},
      {"1 0 1\n1 0 1\n0 0 0\n", between({0, 0}, {2, 0})},
      {"1,,1\n1,1,1\n", {.options = {.weights = true}}},
      {"1 nan 1\n1 1 1\n", {.options = {.weights = true}}},
      {"0,,1,0\n0,,1,0\n0,,1,0\n", {}},
      {"S.E\n.S.\n###\n", {.options = {.exit = "E"}, .needs_ends = true}},
      {"^ _\n ^ \n", {.needs_ends = true}},
      {"0 1 0\n0 0 0\n\n0 0 0\n1 1 0\n", {}},
      {"7 7\nS#E\n...\n", {}},
      {"Level one,,\n,,\nS,X,E\n,X,\n,,X\n", {}},
      {"S,X,E\n,X,\n,,X\n,,\nBy me and you,,\n", {}},
      {"X,X,X,X\nX,S,,X\n,,,\nX,,E,X\nX,X,X,X\n", {}},
      {"[\n[[0,1,0],\n[0,0,0]],\n[[0,0,0],\n[0,0,0]]\n]\n", {}},
      {"╷╷╷\n└┴┘\n", {}},
      {"ncols 3\nnrows 2\n2 -9999 3\n4 5 6\n", {}},
      {"type octile\nheight 1\nwidth 3\nmap\n.1.\n", {}},
  };
  for (const auto& [text, request] : refused) {
    std::vector<std::vector<Hint>> advice;
    try {
      (void)detail::read_document({"map", text}, request);
    } catch (const Error& fault) {
      advice = advice_of(fault);
    }
    EXPECT_FALSE(advice.empty()) << text;
    for (const std::vector<Hint>& hints : advice) {
      Request next = request;
      // A character can be named as an end only where the map has it.
      if (hints[0].option == "start" || hints[0].option == "exit") continue;
      for (const Hint& hint : hints) ASSERT_TRUE(follow(hint, known, next)) << text;
      try {
        (void)detail::read_document({"map", text}, next);
      } catch (const Error& fault) {
        ADD_FAILURE() << text << spell_as_flag(hints[0]) << ": " << fault.what();
      }
    }
  }
}

}  // namespace
}  // namespace gridwalk::test
