#pragma once

// The folders that `generate` and `grade` read and write.

#include <string>
#include <vector>

#include "jobs/classroom/grade.hpp"

namespace gridwalk::cli {

/// Each file and subfolder of `folder` in order of name, but for hidden ones and the teacher's `own` paths.
[[nodiscard]] std::vector<jobs::Submission> read_submissions(const std::string& folder,
                                                             const std::vector<std::string>& own);

/// Each `.in` file under `folder` in order of name, with the `.out` or `.ans` file beside it if there is one.
[[nodiscard]] std::vector<jobs::OwnCase> read_own_cases(const std::string& folder);

/// Makes it, and any above it, if need be.
void make_folder(const std::string& folder);

}  // namespace gridwalk::cli
