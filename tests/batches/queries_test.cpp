#include "formats/queries/queries.hpp"

#include <gtest/gtest.h>

#include "core/messages/message.hpp"

namespace gridwalk::test {
namespace {

using detail::QueryUnits;

/// The queries as `X,Y>X,Y `, or the complaint.
std::string read(std::string_view file, QueryUnits units = QueryUnits::cells) {
  try {
    std::string text;
    for (const detail::QueryRow& row : detail::read_queries({"q.csv", file}, units)) {
      text += detail::concat(row.from.x, ',', row.from.y, '>', row.to.x, ',', row.to.y, ' ');
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

constexpr std::string_view both = "1,2>3,4 5,6>7,8 ";

TEST(QueryReader, ReadsRowsHoweverTheyAreSaved) {
  for (const std::string_view file : {
           "1,2,3,4\n5,6,7,8",
           "\uFEFF1,2,3,4\r\n5,6,7,8\r\n",
           "1;2;3;4\r5;6;7;8\r",
           "1\t2\t3\t4\n5\t6\t7\t8\n",
           "1|2|3|4\n5|6|7|8\n",
           "  1  2 3 4 \n5 6 7 8\n",
           "1, 2, 3, 4\n5 , 6 , 7 , 8\n",
           "\"1\",\"2\",\"3\",\"4\"\n\"5\",\"6\",\"7\",\"8\"\n",
           "1.0,2.00,3.000,4e0\n+5,6,7,8\n",
           "1,0;2,0;3,0;4,0\n5;6;7;8\n",
           "\n,,,,\n,1,2,3,4,,\n,,,,\n\n,5,6,7,8\n\n",
           "sep=;\n1;2;3;4\n5;6;7;8\n",
           "# 9,9,9,9\n1,2,3,4\n# lunch\n5,6,7,8\n",
           "1,2 3,4\n5,6 7,8\n",
           "from,to\n\"1,2\",\"3,4\"\n\"(5, 6)\",\"(7, 8)\"\n",
       }) {
    EXPECT_EQ(read(file), both) << file;
  }
}

TEST(QueryReader, PassesTitlesAndHeaders) {
  for (const std::string heading :
       {"from_x,from_y,to_x,to_y\n", "x1,y1,x2,y2\n", "x0,y0,x1,y1\n", "Start X,Start Y,Goal X,Goal Y\n",
        "a,b,c,d\n", "Trips for week 12,,,\n\nsx,sy,gx,gy\n", "2026 trips to the north depot\n", "Week 12\n",
        "# from_x,from_y,to_x,to_y\n"}) {
    EXPECT_EQ(read(heading + "1,2,3,4\n5,6,7,8\n"), both) << heading;
  }
}

TEST(QueryReader, FindsNamedColumnsInAnyOrderAmongOthers) {
  EXPECT_EQ(read("to_x,to_y,from_x,from_y\n3,4,1,2\n7,8,5,6\n"), both);
  EXPECT_EQ(read("row1,col1,row2,col2\n2,1,4,3\n6,5,8,7\n"), both);
  EXPECT_EQ(read(",x1,x2,y1,y2\n0,1,3,2,4\n1,5,7,6,8\n"), both);
  EXPECT_EQ(read("id;From X (m);From Y (m);note;To X (m);To Y (m)\n"
                 "#1;1;2;\"a \"\"long\"\";\nnote\";3;4\n"
                 "#2;5;6;;7;8\n"),
            both);
}

TEST(QueryReader, TakesFractionsOnlyAsMetres) {
  EXPECT_EQ(read("-1,5;2,25;3;4,125\n", QueryUnits::metres), "-1.5,2.25>3,4.125 ");
  EXPECT_EQ(read("1,2.5,3,4\n"),
            "q.csv:1:3: from_y is '2.5', but a cell is a whole number. For metres, add option world.");
}

TEST(QueryReader, NamesThePlaceAndCauseOfABadRow) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"1,2,x,4\n5,6,7,8\n", "q.csv:1:5: to_x is 'x', which is not a number."},
      {"x,y,3,4\n5,6,7,8\n", "q.csv:1:1: from_x is 'x', which is not a number."},
      {"1,2,3,4\nlunch,6,7,8\n", "q.csv:2:1: from_x is 'lunch', which is not a number."},
      {"#N/A,#N/A,#N/A,#N/A\n5,6,7,8\n", "q.csv:1:1: from_x is '#N/A', which is not a number."},
      {"1,2,3,4\n#DIV/0!,6,7,8\n", "q.csv:2:1: from_x is '#DIV/0!', which is not a number."},
      {"1,2,3,4\n####,6,7,8\n", "q.csv:2:1: from_x is '####', which is not a number."},
      {"1,2,3,nan\n", "q.csv:1:7: to_y is 'nan', which is not a number."},
      {"1,2,3,1e99\n", "q.csv:1:7: to_y is '1e99', which is off any map."},
      {"1,,3,4\n", "q.csv:1:3: from_y is missing."},
      {"x1,y1,x2,y2\n1,2,3\n", "q.csv:2:6: to_y is missing."},
      {"1,2,3\n", "q.csv:1:1: this row has 3 values"},
      {"9,1,2,3,4\n", "q.csv:1:9: this row has 5 values"},
      {"x1,y1,x2,y2\n1,5,2,3,4\n", "q.csv:2:9: this row has 5 values but the header has 4."},
      {"1;2;1.000;4\n", "q.csv:1:5: to_x is '1.000', which could be in thousands."},
      {"1,2,\"1,024\",4\n", "q.csv:1:6: to_x is '1,024', which could be in thousands."},
      {"1,2,\"3,4\n5,6,7,8\n", "q.csv:1:5: this quote is never closed."},
      {"1,2,\"3\"0,4\n", "q.csv:1:8: text follows a closing quote."},
      {"from_x,from_y,to_x,to_y\n", "q.csv: no queries found."},
  };
  for (const auto& [file, complaint] : cases) EXPECT_EQ(read(file).substr(0, complaint.size()), complaint);
}

}  // namespace
}  // namespace gridwalk::test
