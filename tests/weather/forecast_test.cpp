#include "gridwalk/forecast.hpp"

#include "command.hpp"
#include "core/layers.hpp"
#include "core/wind.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "formats/kernels/forecast_row.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

/// Looks upwind from `cell`, a minute at a time.
int plain_wait(const Grid& sky, Cell cell, Weather weather) {
  const int lap = detail::is_vertical(weather.wind) ? sky.height() : sky.width();
  for (int minute = 0; minute < lap && sky.contains(cell); ++minute) {
    if (!sky.is_open(cell)) return minute;
    cell = detail::neighbour(cell, detail::opposite(weather.wind));
    if (weather.wrap) cell = {(cell.x + sky.width()) % sky.width(), (cell.y + sky.height()) % sky.height()};
  }
  return -1;
}

std::string written(const Grid& sky, Weather weather) {
  detail::StringSink sink;
  detail::write_forecast(sky, weather, sink);
  return sink.text;
}

void expect_plain_answer(const Grid& sky, Weather weather) {
  const Field field = forecast(sky, weather);
  std::string expected;
  for (int y = 0; y < sky.height(); ++y) {
    for (int x = 0; x < sky.width(); ++x) {
      const int wait = plain_wait(sky, {x, y}, weather);
      ASSERT_EQ(field.at({x, y}), wait) << drawing_of(sky) << Cell{x, y};
      expected += std::to_string(wait) + (x + 1 < sky.width() ? ' ' : '\n');
    }
  }
  ASSERT_EQ(written(sky, weather), expected) << drawing_of(sky);
}

TEST(Forecast, MatchesThePlainAnswerAroundEveryWordBoundary) {
  std::uint64_t seed = 0;
  for (const int length : {1, 2, 7, 8, 9, 63, 64, 65, 127, 128, 129, 200}) {
    for (const double cloudy : {0.0, 0.01, 0.05, 0.5, 1.0}) {
      for (const Wind wind : detail::winds) {
        const Grid sky = detail::is_vertical(wind) ? random_grid(3, length, cloudy, ++seed)
                                                   : random_grid(length, 5, cloudy, ++seed);
        for (const bool wrap : {false, true}) expect_plain_answer(sky, {wind, wrap});
      }
    }
  }
}

TEST(Forecast, StreamsMoreThanItsBufferHolds) { expect_plain_answer(random_grid(700, 150, 0.3, 1), {}); }

TEST(Forecast, CountsOnPastItsPreparedNumbers) {
  const int width = 103'000;
  const int cloud = 1500;
  Grid sky(width, 1);
  sky.set_open({cloud, 0}, false);
  for (const bool wrap : {false, true}) {
    std::string expected;
    for (int x = 0; x < width; ++x) {
      expected += std::to_string(x >= cloud ? x - cloud : wrap ? x + width - cloud : -1);
      expected += x + 1 < width ? ' ' : '\n';
    }
    EXPECT_TRUE(written(sky, {.wrap = wrap}) == expected);
  }
}

TEST(PackSky, BothKernelsPackEveryLength) {
  for (int width = 1; width <= 200; ++width) {
    const Grid sky = random_grid(width, 1, 0.4, width);
    std::string row;
    for (int x = 0; x < width; ++x) row += sky.is_open({x, 0}) ? '.' : "cC"[x % 2];
    for (const detail::Kernels which : {detail::Kernels::portable, detail::kernels()}) {
      Grid packed(width, 1);
      ASSERT_TRUE(detail::pack_forecast_row(row, detail::GridBits::fill_row(packed, 0), which));
      ASSERT_TRUE(packed == sky) << row;
    }
  }
}

TEST(PackSky, BothKernelsNoticeEveryOtherByteAnywhere) {
  std::array<std::uint64_t, 2> words{};
  for (int byte = 0; byte < 256; ++byte) {
    for (std::size_t x = 0; x < 70; ++x) {
      std::string row(70, '.');
      row[x] = static_cast<char>(byte);
      for (const detail::Kernels which : {detail::Kernels::portable, detail::kernels()}) {
        ASSERT_EQ(detail::pack_forecast_row(row, words.data(), which),
                  byte == '.' || byte == 'c' || byte == 'C')
            << byte;
      }
    }
  }
}

TEST(ForecastCommand, TakesAnyWhiteSpaceBetweenRows) {
  for (const char* sky :
       {"2 2\tc.\t.c", "2\n2\n\nc.\n\n\n  .c", "c. .c", "2\nc.\n.c\n", "1999\n2 2 c.\n.c"}) {
    EXPECT_EQ(answer({"forecast"}, sky), "0 1\n-1 0\n");
  }
}

TEST(ForecastCommand, FollowsTheWindAndWraps) {
  EXPECT_EQ(answer({"forecast", "--wind", "west"}, ".c."), "1 0 -1\n");
  EXPECT_EQ(answer({"forecast", "--wrap"}, ".c."), "2 0 1\n");
  EXPECT_EQ(answer({"forecast", "--wind", "north", "--wrap"}, ". c ."), "1\n0\n2\n");
}

TEST(ForecastCommand, WritesCsvAndJson) {
  EXPECT_EQ(answer({"forecast", "--format", "csv"}, "c. .c"), "0,1\n-1,0\n");
  EXPECT_EQ(answer({"forecast", "--format", "json"}, "c. .c"),
            "{\"width\": 2, \"height\": 2, \"values\": [[0, 1], [-1, 0]]}\n");
}

TEST(ForecastCommand, NamesThePlaceAndCauseOfBadInput) {
  const auto refuses = [](std::string_view sky, std::string_view words) {
    return stops(run({"forecast"}, sky), 2, words);
  };
  EXPECT_TRUE(refuses("", "empty"));
  EXPECT_TRUE(refuses("2 2\nc.\n.x\n", "<stdin>:3:2: an unknown character 'x'"));
  EXPECT_TRUE(refuses("2 2 x. ..", "<stdin>:1:5: an unknown character 'x'"));
  EXPECT_TRUE(refuses("x.\n..\n", "<stdin>:1:1: an unknown character 'x'"));
  EXPECT_TRUE(refuses("1 2\n.☁\n", "<stdin>:2:2: an unknown character '☁'"));
  EXPECT_TRUE(refuses("3 2\nc.\n.c\n", "<stdin>:1:1: the header says 3 rows, but 2 follow"));
  EXPECT_TRUE(refuses("1 2\nc.\n.c\n", "<stdin>:1:1: the header says 1 row, but 2 follow"));
  EXPECT_TRUE(refuses("2 2\n", "but 0 follow"));
  EXPECT_TRUE(refuses("2 3\nc.\n.c\n", "<stdin>:2:1: this row has 2 cells, but the header says 3"));
  EXPECT_TRUE(refuses("1 3\nc .\n", "<stdin>:2:1: this row has 1 cell"));
  EXPECT_TRUE(refuses("c..\n.c\n", "<stdin>:2:1: this row has 2 cells, but the first has 3"));
  EXPECT_TRUE(refuses("0 0\n", "at least one row"));
  EXPECT_TRUE(refuses("-1 2\nc.\n", "at least one row"));
  EXPECT_TRUE(refuses("99999999999999999999 2\nc.\n", "past the limit"));
}

TEST(ForecastCommand, AllocatesNothingForRowsThatAreOnlyClaimed) {
  EXPECT_TRUE(
      stops(run_shell(memory_cap() + "\ngridwalk forecast", "1000000000 1\nc\n"), 2, "but 1 follows"));
}

}  // namespace
}  // namespace gridwalk::test
