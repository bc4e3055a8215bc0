// Counts the solver's work, and stops it. Work is counted in steps that do not depend on the machine.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>

namespace ninthpick::solve {

/// Unwinds a search. Whatever it had proved stays in its table.
struct OutOfSteps : std::exception {};

class Meter {
 public:
  /// `go_on` is asked every millisecond or so; false is final. It may be empty.
  explicit Meter(std::function<bool()> go_on) : go_on_(std::move(go_on)) {}

  void allow(std::uint64_t more) { limit_ = steps_ + more; }
  /// Throws OutOfSteps.
  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ >= next_question_) {
      next_question_ = steps_ + steps_between_questions;
      stopped_ = stopped_ || (go_on_ && !go_on_());
    }
    if (stopped_ || steps_ > limit_) throw OutOfSteps();
  }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  static constexpr std::uint64_t steps_between_questions = 20'000;

  std::function<bool()> go_on_;
  std::uint64_t steps_ = 0;
  std::uint64_t limit_ = 0;
  std::uint64_t next_question_ = 0;
  bool stopped_ = false;
};

}  // namespace ninthpick::solve
