#pragma once

#include <string>
#include <vector>

namespace gridwalk::bench {

/// A Markdown table. The first column is aligned left and the others right.
class Table {
 public:
  explicit Table(std::vector<std::string> header);

  /// A short row is padded with empty cells.
  void add(std::vector<std::string> row);
  /// Prints it on standard output under a heading.
  void print(const std::string& title) const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// A number to about three digits: `0.44`, `12.3`, `1234`.
[[nodiscard]] std::string figure(double number);

/// A target for `measured`: `≥ 60`, or `≥ 60 MISSED`.
[[nodiscard]] std::string at_least(double target, double measured);
[[nodiscard]] std::string at_most(double target, double measured);

}  // namespace gridwalk::bench
