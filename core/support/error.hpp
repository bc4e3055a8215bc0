// The three ways in which work fails, each with its own exit status or report.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace ninthpick {

/// The work failed. The message gives the cause and, after a semicolon, the remedy.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command was asked for in a way that cannot work, whatever the data.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// Something to say about a place in an input.
struct Problem {
  std::string path;
  std::size_t line = 0;  ///< From 1; 0 when the whole file is meant.
  std::string reason;

  /// "path:line: reason"
  [[nodiscard]] std::string describe() const;
  bool operator==(const Problem&) const = default;
};

/// An input cannot be read. Other inputs of the same command still can.
class InputError : public Error {
 public:
  InputError(std::string path, std::size_t line, std::string reason);
  [[nodiscard]] const Problem& problem() const { return problem_; }

 private:
  Problem problem_;
};

}  // namespace ninthpick
