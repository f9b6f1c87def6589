#pragma once

#include <string>

#include "classroom/suite.hpp"

namespace gridwalk::cli {

/// Writes `01.in`, `01.ans` and so on into `folder`, making it if need be. Throws before writing anything if
/// that would replace a different case.
void write_suite(detail::Exercise exercise, const detail::Suite& suite, const std::string& folder);

}  // namespace gridwalk::cli
