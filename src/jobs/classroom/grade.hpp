#pragma once

// Marking a class. The front end builds the programs, runs them and shares out the work.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classroom/judging/marks.hpp"
#include "classroom/judging/submission.hpp"
#include "jobs/answer.hpp"
#include "jobs/classroom/judge.hpp"

namespace gridwalk::jobs {

using detail::BuildPlan;
using detail::is_source;
using detail::Language;
using detail::language_of;
using detail::SourceFile;
using detail::StudentMark;

struct Submission {
  std::string name;
  std::vector<SourceFile> files = {};
  /// Why its files could not be gathered, if they could not.
  std::string fault = {};
};

/// One of the teacher's own cases.
struct OwnCase {
  Input input;
  std::optional<Input> answer = {};
};

struct GradeRequest {
  JudgeRequest terms = {};
  std::vector<Submission> submissions = {};
  /// These follow the built-in cases, or replace them.
  std::vector<OwnCase> own_cases = {};
  bool own_cases_only = false;
  /// Whether to shrink each first failure, and fill in `StudentMark::feedback`.
  bool feedback = false;
};

struct Build {
  /// Empty if it does not compile.
  Program program = {};
  ProgramRun compiler = {};
};

class GradeHost {
 public:
  GradeHost() = default;
  GradeHost(const GradeHost&) = delete;
  GradeHost& operator=(const GradeHost&) = delete;
  virtual ~GradeHost() = default;

  /// Called before any build. Throws if the language's tools do not work, which is no student's fault.
  virtual void prepare(Language language, const std::string& submission) = 0;
  /// Called within a task, as is the program that it gives.
  [[nodiscard]] virtual Build build(const BuildPlan& plan) = 0;
  /// Calls `task` with each number below `count`, perhaps several at once, and `progress` on the caller's
  /// thread. Throws what a task threw, or if `progress` cancels it.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& task,
                        const Progress& progress) = 0;
};

struct GradeReport {
  /// One for each submission, in their order.
  std::vector<StudentMark> marks;
  /// The marks as a table, CSV and JSON.
  Answer answer;
};

/// Runs every program on every case. Throws before running any if one of the teacher's cases is bad.
[[nodiscard]] GradeReport grade(const GradeRequest& request, GradeHost& host, Listener& listener);

}  // namespace gridwalk::jobs
