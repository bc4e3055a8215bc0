#include "ingest/log_time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "core/support/text.hpp"
#include "ingest/has_any.hpp"

namespace ninthpick {
namespace {

struct Fields {
  std::vector<int> numbers;
  bool year_first = false;
  int named_month = 0;
  bool morning = false;
  bool afternoon = false;
};

int named_month(std::string_view lower) {
  // English, then where Dutch, French, German, Italian, Portuguese and Spanish differ.
  constexpr std::array<std::array<std::string_view, 4>, 12> months{{{"jan", "ene", "gen"},
                                                                    {"feb", "fév", "fev"},
                                                                    {"mar", "mär", "mrz", "mrt"},
                                                                    {"apr", "avr", "abr"},
                                                                    {"may", "mai", "mei", "mag"},
                                                                    {"jun", "juin", "giu"},
                                                                    {"jul", "juil", "lug"},
                                                                    {"aug", "aoû", "ago"},
                                                                    {"sep", "set"},
                                                                    {"oct", "okt", "ott", "out"},
                                                                    {"nov"},
                                                                    {"dec", "déc", "dez", "dic"}}};
  const auto written = [&](std::string_view name) {
    return !name.empty() && lower.find(name) != std::string_view::npos;
  };
  const auto* found =
      std::ranges::find_if(months, [&](const auto& names) { return std::ranges::any_of(names, written); });
  return found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

void add_number(Fields& fields, std::string_view digits) {
  // "20210210_193000" packs three fields into each run.
  const bool packed = digits.size() == 8 || (digits.size() == 6 && fields.numbers.size() == 3);
  if (packed) {
    for (const auto part : {digits.substr(0, digits.size() - 4), digits.substr(digits.size() - 4, 2),
                            digits.substr(digits.size() - 2)}) {
      add_number(fields, part);
    }
    return;
  }
  if (fields.numbers.empty()) fields.year_first = digits.size() == 4;
  fields.numbers.push_back(parse_int(digits).value_or(0));
}

Fields read_numbers(std::string_view raw) {
  Fields fields;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    const std::size_t start = at;
    while (at < raw.size() && is_digit(raw[at])) ++at;
    if (at > start) add_number(fields, raw.substr(start, at - start));
  }
  return fields;
}

/// False where the hour would be taken for a part of the date, as when the month's name is unknown.
bool date_precedes_clock(std::string_view raw, std::size_t date_numbers) {
  const std::size_t colon = raw.find(':');
  return colon == std::string_view::npos || read_numbers(raw.substr(0, colon)).numbers.size() > date_numbers;
}

Fields read_fields(std::string_view raw) {
  Fields fields = read_numbers(raw);
  if (raw.find_first_not_of("0123456789-/.: ") == std::string_view::npos) return fields;
  const std::string lower = to_lower(raw);
  fields.named_month = named_month(lower);
  fields.morning = has_any(lower, {"am", "a.m", "a. m", "上午", "午前", "오전", "πμ", "π.μ"});
  fields.afternoon = has_any(lower, {"pm", "p.m", "p. m", "下午", "午後", "오후", "μμ", "μ.μ"});
  return fields;
}

/// Empty if there is no such day.
std::string iso_day(int year, int month, int day) {
  constexpr int first_year = 1993;  // Of Magic.
  if (year < 100) year += 2000;
  if (year < first_year || year > 2200 || month < 1 || month > 12 || day < 1 || day > 31) return {};
  const auto date = std::chrono::year(year) / month / day;
  return date.ok() ? fmt::format("{:04}-{:02}-{:02}", year, month, day) : std::string();
}

std::string iso_clock(const Fields& fields, std::size_t first) {
  const auto part = [&](std::size_t i) {
    return first + i < fields.numbers.size() ? fields.numbers[first + i] : 0;
  };
  int hour = part(0);
  if (hour <= 12 && (fields.morning || fields.afternoon)) hour = hour % 12 + (fields.afternoon ? 12 : 0);
  if (hour > 23 || part(1) > 59 || part(2) > 59) return "T00:00:00";
  return fmt::format("T{:02}:{:02}:{:02}", hour, part(1), part(2));
}

/// The likelier day, and the other that the text allows.
std::pair<std::string, std::string> possible_days(const Fields& fields, std::string_view raw) {
  const auto& n = fields.numbers;
  if (fields.named_month > 0) {
    return {
        fields.year_first ? iso_day(n[0], fields.named_month, n[1]) : iso_day(n[1], fields.named_month, n[0]),
        ""};
  }
  if (fields.year_first) return {iso_day(n[0], n[1], n[2]), ""};
  std::pair days{iso_day(n[2], n[1], n[0]), iso_day(n[2], n[0], n[1])};
  const char separator = raw[raw.find_first_not_of("0123456789")];
  const bool american =
      separator == '/' && (raw.ends_with("AM") || raw.ends_with("PM")) && !raw.starts_with('0');
  if ((american && !days.second.empty()) || days.first.empty()) std::swap(days.first, days.second);
  // No locale puts the month first between dots.
  if (days.first == days.second || separator == '.') days.second.clear();
  return days;
}

}  // namespace

DraftTime parse_log_time(std::string_view raw, std::string_view known_day) {
  DraftTime time{.raw = std::string(trim(raw))};
  const Fields fields = read_fields(time.raw);
  const std::size_t date_numbers = fields.named_month > 0 ? 2 : 3;
  std::pair<std::string, std::string> days;
  const bool dated = fields.numbers.size() >= date_numbers && date_precedes_clock(time.raw, date_numbers);
  if (dated) days = possible_days(fields, time.raw);
  if (!known_day.empty() && (days.first.empty() || days.first == known_day || days.second == known_day)) {
    days = {std::string(known_day), ""};
  }
  if (days.first.empty()) return time;
  const std::string clock = iso_clock(fields, dated ? date_numbers : fields.numbers.size());
  time.value = days.first + clock;
  time.guessed = !days.second.empty();
  if (time.guessed) time.other = days.second + clock;
  return time;
}

}  // namespace ninthpick
