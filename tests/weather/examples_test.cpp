// The worked examples, as they are and as people might save them.

#include <algorithm>
#include <cctype>
#include <map>

#include "command.hpp"
#include "support/files.hpp"

namespace gridwalk::test {
namespace {

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char character : text) result += character == old ? with : std::string_view(&character, 1);
  return result;
}

std::string in_other_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::isalpha(letter) != 0 ? letter ^ 0x20 : letter);
  return text;
}

std::string in_utf16(std::string_view text) {
  std::string wide = "\xFF\xFE";
  for (const char character : text) wide.append({character, '\0'});
  return wide;
}

std::map<std::string, std::string> ways_of_saving(const std::string& text) {
  const std::string rows = text.substr(text.find_first_not_of("0123456789 \n"));
  const std::size_t middle = text.size() / 2;
  return {{"as it is", text},
          {"CRLF", replaced(text, '\n', "\r\n")},
          {"CR", replaced(text, '\n', "\r")},
          {"mixed line ends", replaced(text.substr(0, middle), '\n', "\r\n") + text.substr(middle)},
          {"byte-order mark", "\xEF\xBB\xBF" + text},
          {"UTF-16", in_utf16(text)},
          {"no final line feed", text.substr(0, text.find_last_not_of('\n') + 1)},
          {"blank lines around", "\n\n" + text + "\n \n"},
          {"trailing blanks", replaced(text, '\n', "  \n")},
          {"non-breaking spaces", replaced(text, ' ', "\xC2\xA0")},
          {"other case", in_other_case(text)},
          {"title", "Exercise 2: 3 or 4 clouds\n\n" + text},
          {"no header", rows},
          {"title and no header", "Monday morning\n" + rows}};
}

TEST(WorkedExamples, GiveTheSameBytesHoweverTheyAreSaved) {
  for (const std::string command : {"forecast", "trail"}) {
    for (const char* number : {"/01", "/02", "/03", "/04"}) {
      const std::string stem = source_path("examples/" + command + number);
      const std::string expected = read_file(stem + ".out");
      EXPECT_EQ(answer({command, stem + ".in"}), expected) << stem;
      for (const auto& [way, bytes] : ways_of_saving(read_file(stem + ".in"))) {
        EXPECT_EQ(answer({command}, bytes), expected) << stem << ", " << way;
      }
    }
  }
}

TEST(WorkedExamples, AValleyReadsTheSameHoweverItIsSaved) {
  for (const std::string map : {"3\n#.#####\n#.v.c<#\n#####.#\n", "3\n# #####\n#    < \n#######\n"}) {
    const std::string expected = answer({"dodge"}, map);
    for (const auto& [way, bytes] : ways_of_saving(map)) EXPECT_EQ(answer({"dodge"}, bytes), expected) << way;
  }
}

TEST(WorkedExamples, EachCanBeDrawn) {
  const std::map<std::string, std::string> inputs{
      {"forecast", "forecast/01.in"}, {"trail", "trail/01.in"}, {"dodge", "dodge/pass.txt"}};
  const std::map<std::string, std::string> openings{{"png", "\x89PNG"}, {"gif", "GIF89a"}, {"svg", "<"}};
  for (const auto& [command, file] : inputs) {
    for (const auto& [format, opening] : openings) {
      EXPECT_TRUE(answer({command, source_path("examples/" + file), "--format", format}).starts_with(opening))
          << command << " as " << format;
    }
  }
}

}  // namespace
}  // namespace gridwalk::test
