#include "support/table.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"

namespace gridwalk::bench {

using detail::concat;

Table::Table(std::vector<std::string> header) : rows_{std::move(header)} {}

void Table::add(std::vector<std::string> row) {
  row.resize(rows_.front().size());
  rows_.push_back(std::move(row));
}

void Table::print(const std::string& title) const {
  std::vector<std::string> lines(rows_.size(), "|");
  std::string rule = "|";
  for (std::size_t column = 0; column < rows_.front().size(); ++column) {
    std::int64_t width = 1;
    for (const auto& row : rows_) width = std::max(width, detail::count_characters(row[column]));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::string& cell = rows_[i][column];
      const std::string padding(width - detail::count_characters(cell), ' ');
      lines[i] += column == 0 ? concat(' ', cell, padding, " |") : concat(' ', padding, cell, " |");
    }
    rule += std::string(width + 1, '-') + (column == 0 ? "-|" : ":|");
  }
  lines.insert(lines.begin() + 1, rule);
  std::printf("### %s\n\n", title.c_str());
  for (const std::string& line : lines) std::puts(line.c_str());
  std::puts("");
  std::fflush(stdout);
}

std::string figure(double number) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f", number < 10 ? 2 : number < 100 ? 1 : 0, number);
  return text.data();
}

std::string at_least(double target, double measured) {
  return concat("≥ ", target, measured >= target ? "" : " MISSED");
}

std::string at_most(double target, double measured) {
  return concat("≤ ", target, measured <= target ? "" : " MISSED");
}

}  // namespace gridwalk::bench
