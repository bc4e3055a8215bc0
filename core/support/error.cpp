#include "core/support/error.hpp"

#include <utility>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

std::string describe_each(const std::vector<Problem>& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + problem.describe();
  return lines;
}

}  // namespace

std::string Problem::describe() const {
  return path.empty() ? reason : path + (line > 0 ? ":" + std::to_string(line) : "") + ": " + reason;
}

Problem quoting(Problem problem, std::initializer_list<Quote> quotes) {
  std::string rest = std::exchange(problem.reason, {});
  Quotation& quotation = problem.quotation.emplace();
  for (const auto& [text, stand_in] : quotes) {
    const std::size_t gap = rest.find("{}");
    problem.reason.append(rest, 0, gap).append(excerpt(text));
    quotation.reason_without.append(rest, 0, gap).append(stand_in);
    quotation.texts.emplace_back(text);
    rest.erase(0, gap + 2);
  }
  problem.reason += rest;
  quotation.reason_without += rest;
  return problem;
}

Error::Error(std::string reason, ProblemKind kind, ProblemDetails details)
    : Error(Problem{.reason = std::move(reason), .kind = kind, .details = std::move(details)}) {}

Error::Error(Problem problem) : Error(std::vector{std::move(problem)}) {}

Error::Error(std::vector<Problem> problems)
    : std::runtime_error(describe_each(problems)), problems_(std::move(problems)) {}

InputError::InputError(std::string path, std::size_t line, std::string reason, ProblemKind kind,
                       ProblemDetails details)
    : Error(Problem{std::move(path), line, std::move(reason), kind, std::move(details)}) {}

InputError::InputError(Problem problem) : Error(std::move(problem)) {}

}  // namespace ninthpick
