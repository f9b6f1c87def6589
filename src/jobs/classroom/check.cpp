#include "jobs/classroom/check.hpp"

#include <utility>

#include "classroom/checkers/problem.hpp"
#include "classroom/checkers/validate.hpp"

namespace gridwalk::jobs {
namespace {

using detail::Verdict;

CheckReport check_report(CheckReport::Kind kind, const Place& place, const Message& cause) {
  const std::string where = concat(place);
  return {kind, concat(where, where.empty() ? "" : ": ", cause), {}, place, cause};
}

void check_judges_answer(const CheckRequest& request, const detail::Problem& problem) {
  OutputStream stream = request.answer();
  detail::ProgramOutput answer(stream.name, std::move(stream.source), answer_strictness(request.strictness));
  if (request.answer_may_be_empty && answer.at_end()) return;
  const Verdict verdict = problem.check(std::move(answer));
  if (verdict.kind != Verdict::Kind::accepted)
    throw Error(verdict.place, "the answer file is wrong: " + verdict.reason);
}

Verdict check_output(const CheckRequest& request) {
  const auto problem = detail::read_problem(request.exercise, request.input());
  if (request.answer) check_judges_answer(request, *problem);
  OutputStream output = request.output();
  // As in testlib, a program that wrote no file is at fault, not the judge.
  if (!output.source) return {Verdict::Kind::wrong_format, {output.name}, "there is no such output file."};
  return problem->check({output.name, std::move(output.source), request.strictness});
}

std::string test_overview(Exercise exercise, detail::Size size) {
  if (exercise != Exercise::forecast) return "variable \"rows\"\n";
  const auto hits = [](int side, int most) {
    return side == 1 ? " min-value-hit" : side == most ? " max-value-hit" : "";
  };
  constexpr detail::Size most = detail::largest_forecast;
  return concat("\"H\":", hits(size.height, most.height), "\n\"W\":", hits(size.width, most.width),
                "\nconstant-bounds \"H\": 1 ", most.height, "\nconstant-bounds \"W\": 1 ", most.width,
                "\nvariable \"H\"\nvariable \"W\"\n");
}

}  // namespace

CheckReport check(const CheckRequest& request) {
  using Kind = CheckReport::Kind;
  try {
    const Verdict verdict = check_output(request);
    return check_report(verdict.kind == Verdict::Kind::accepted       ? Kind::accepted
                        : verdict.kind == Verdict::Kind::wrong_answer ? Kind::wrong_answer
                                                                      : Kind::wrong_format,
                        verdict.place, verdict.reason);
  } catch (const Error& error) {
    return check_report(Kind::judge_fault, error.place(), Message::of(error));
  }
}

CheckReport validate(const ValidateRequest& request) {
  try {
    const detail::Size size =
        detail::validate(request.exercise, request.input(), request.allow_missing_newline).size();
    return {CheckReport::Kind::accepted, concat("a valid input of ", size.width, 'x', size.height, '.'),
            test_overview(request.exercise, size)};
  } catch (const Error& error) {
    return check_report(CheckReport::Kind::invalid_input, error.place(), Message::of(error));
  }
}

}  // namespace gridwalk::jobs
