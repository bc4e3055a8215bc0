// A problem is a value with a kind, a place and a cause. Code decides by the kind and never reads the words.
// A remedy that names a command, a flag or a button is the front end's, which words it by the kind.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ninthpick {

/// problem_kinds.hpp lists them. A problem that no front end treats apart has the default.
struct ProblemKind {
  std::string_view name = "other";
  bool operator==(const ProblemKind&) const = default;
};

/// What a front end needs to word a kind of problem, such as a draft's ID, by name.
using ProblemDetails = std::map<std::string, std::string>;

/// What a reason repeats of an input. A log may hold a player's name, so not everybody is shown that.
struct Quotation {
  std::vector<std::string> texts;
  std::string reason_without;  ///< The same reason, in words that repeat none of them.
  bool operator==(const Quotation&) const = default;
};

struct Problem {
  std::string path;      ///< Empty if no input is meant.
  std::size_t line = 0;  ///< From 1; 0 when the whole file is meant.
  /// The cause and, after a semicolon, any remedy that is the same in every front end.
  std::string reason;
  ProblemKind kind;
  ProblemDetails details;
  std::optional<Quotation> quotation;

  /// "path:line: reason"
  [[nodiscard]] std::string describe() const;
  bool operator==(const Problem&) const = default;
};

struct Quote {
  std::string_view text;
  std::string_view stand_in;  ///< What is read in its place by those who are not shown it: "this line".
};

/// `problem`, whose reason has a "{}" for each of the quotes.
[[nodiscard]] Problem quoting(Problem problem, std::initializer_list<Quote> quotes);

/// The work failed, for one problem or several. what() describes each on a line, without a front end's
/// remedy.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string reason, ProblemKind kind = {}, ProblemDetails details = {});
  explicit Error(Problem problem);
  /// At least one.
  explicit Error(std::vector<Problem> problems);

  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
  /// The first.
  [[nodiscard]] const Problem& problem() const { return problems_.front(); }

 private:
  std::vector<Problem> problems_;
};

/// The work was asked for in a way that cannot succeed, whatever the data.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// An input cannot be read. Other inputs of the same request still can.
class InputError : public Error {
 public:
  InputError(std::string path, std::size_t line, std::string reason, ProblemKind kind = {},
             ProblemDetails details = {});
  explicit InputError(Problem problem);
};

}  // namespace ninthpick
