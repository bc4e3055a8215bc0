#include "core/support/day.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace ninthpick {

std::optional<Day> parse_day(std::string_view text) {
  const auto fields = split(text.substr(0, text.find('T')), '-');
  if (fields.size() != 3) return std::nullopt;
  const auto year = parse_int(fields[0]);
  const auto month = parse_int(fields[1]);
  const auto day = parse_int(fields[2]);
  if (!year || !month || !day) return std::nullopt;
  const auto date = std::chrono::year(*year) / *month / *day;
  return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

std::string day_text(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace ninthpick
