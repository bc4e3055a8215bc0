// Days of the calendar, to and from text.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ninthpick {

using Day = std::chrono::sys_days;

/// From text that starts "2024-09-24".
[[nodiscard]] std::optional<Day> parse_day(std::string_view text);
[[nodiscard]] std::string day_text(Day day);

}  // namespace ninthpick
