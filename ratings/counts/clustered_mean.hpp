// A mean over picks, with an interval that treats each draft as one observation: a drafter who is hard to
// predict is so for all 45 picks, and counting those as independent would make the interval too narrow.
#pragma once

#include <cstddef>
#include <optional>

namespace ninthpick {

struct MeanInterval {
  double value = 0;
  std::optional<double> low;  ///< With `high`, a 95% interval; nothing from a single draft.
  std::optional<double> high;

  bool operator==(const MeanInterval&) const = default;
};

class ClusteredMean {
 public:
  /// One draft's `count` values, which add up to `sum`. A draft with none changes nothing.
  void add_draft(double sum, std::size_t count);
  void merge(const ClusteredMean& other);

  [[nodiscard]] std::size_t count() const { return count_; }
  /// By the sandwich variance and Student's t, kept between 0 and `most`. It needs a value or more.
  [[nodiscard]] MeanInterval interval(double most) const;

 private:
  std::size_t drafts_ = 0;
  std::size_t count_ = 0;
  double sum_ = 0;
  double sum_squares_ = 0;
  double count_squares_ = 0;
  double products_ = 0;
};

}  // namespace ninthpick
