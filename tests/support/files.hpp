#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::test {

std::string read_file(const std::string& path);

/// A path within the source tree, such as `examples/maze/01.in`.
std::string source_path(std::string_view relative);

/// A path within other people's data, which is kept in `../shared/data` beside the source tree.
std::string shared_path(std::string_view relative);
bool has_shared_data();

/// A folder that goes away with the test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view name) const;
  /// Writes a file and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;
  /// The names in it, sorted.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::string folder_;
};

}  // namespace gridwalk::test

#define NEEDS_SHARED_DATA() \
  if (!::gridwalk::test::has_shared_data()) GTEST_SKIP() << "../shared/data is absent"
