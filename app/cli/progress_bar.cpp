#include "app/cli/progress_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "app/platform/platform.hpp"
#include "core/support/display_text.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr auto redraw_interval = std::chrono::milliseconds(100);

std::string amount_text(std::uint64_t amount, ProgressBar::Unit unit) {
  if (unit == ProgressBar::Unit::items) return with_commas(amount);
  return fmt::format("{:.1f} MB", static_cast<double>(amount) / 1e6);
}

}  // namespace

ProgressBar::ProgressBar(std::string_view label, std::uint64_t total, Unit unit)
    : label_(printable(label)),
      unit_(unit),
      visible_(platform::is_terminal(platform::Stream::error)),
      total_(total),
      next_draw_(std::chrono::steady_clock::now() + redraw_interval) {}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::advance(std::uint64_t amount) {
  done_ += amount;
  draw();
}

void ProgressBar::set(std::uint64_t done, std::uint64_t total) {
  done_ = done;
  total_ = total;
  draw();
}

void ProgressBar::draw() {
  if (!visible_) return;
  const std::unique_lock lock(drawing_, std::try_to_lock);
  const auto now = std::chrono::steady_clock::now();
  if (!lock || now < next_draw_) return;
  next_draw_ = now + redraw_interval;

  const std::uint64_t total = total_;
  std::string figures = amount_text(done_, unit_);
  std::string bar;
  if (total > 0) {
    const double share = std::min(1.0, static_cast<double>(done_) / static_cast<double>(total));
    figures = fmt::format("{:3.0f}%  {} of {}", 100 * share, figures, amount_text(total, unit_));
    // A line that wraps cannot be redrawn.
    const int room =
        platform::terminal_columns(platform::Stream::error) - static_cast<int>(label_.size()) - 34;
    const int width = std::clamp(room, 0, 30);
    for (int cell = 0; cell < width; ++cell) bar += cell < share * width ? "█" : "░";
  }
  std::fputs(fmt::format("\r{} {} {}\x1b[K", label_, bar, figures).c_str(), stderr);
  drawn_ = true;
}

}  // namespace ninthpick
