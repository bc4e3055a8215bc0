// A progress bar on standard error. It shows only on a terminal, and only once the work has taken a while.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "engine/workspace.hpp"

namespace ninthpick {

/// Any thread may advance it. The bar is wiped when it is destroyed.
class ProgressBar {
 public:
  using Unit = ProgressUnit;

  /// A total of 0 is unknown, and only the count is shown.
  ProgressBar(std::string_view label, std::uint64_t total, Unit unit = Unit::bytes);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance(std::uint64_t amount);
  void set(std::uint64_t done, std::uint64_t total);

 private:
  void draw();

  std::string label_;
  Unit unit_;
  bool visible_;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<std::uint64_t> total_;
  std::mutex drawing_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace ninthpick
