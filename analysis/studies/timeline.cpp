#include "analysis/studies/timeline.hpp"

#include <fmt/core.h>

#include <set>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

std::vector<Period> weeks_of(const std::set<Day>& days) {
  std::vector<Period> weeks;
  for (const Day day : days) {
    const Day monday = day - (std::chrono::weekday(day) - std::chrono::Monday);
    if (weeks.empty() || weeks.back().first != monday)
      weeks.push_back({monday, monday + std::chrono::days(6)});
  }
  if (weeks.size() > 1) return weeks;
  if (days.size() == 1) {
    throw Error(
        fmt::format("every dated draft is of {}, so there is nothing to compare; import drafts of other days",
                    day_text(*days.begin())));
  }
  throw Error(
      fmt::format("every dated draft is of the week of {}; import drafts of other weeks, or compare days",
                  day_text(weeks.front().first)),
      kinds::one_week, {{"first", day_text(*days.begin())}, {"second", day_text(*std::next(days.begin()))}});
}

std::vector<Period> periods_of(std::span<const DayRange> ranges, const std::set<Day>& days) {
  std::vector<Period> periods;
  for (const DayRange& range : ranges) {
    if (std::ranges::none_of(days, [&](Day day) { return range.holds(day); })) {
      throw Error(fmt::format("no draft is of {}; choose days from {} to {}", range.text(),
                              day_text(*days.begin()), day_text(*days.rbegin())));
    }
    periods.push_back({range.first.value_or(*days.begin()), range.last.value_or(*days.rbegin())});
  }
  return periods;
}

/// Numbers names as they come.
std::uint32_t number_in(StringMap<std::uint32_t>& numbers, const std::string& name) {
  return numbers.try_emplace(name, static_cast<std::uint32_t>(numbers.size())).first->second;
}

}  // namespace

std::string DayRange::text() const {
  return (first ? day_text(*first) : "") + ".." + (last ? day_text(*last) : "");
}

Timeline make_timeline(std::span<const DraftFacts> records, std::span<const DayRange> ranges) {
  std::set<Day> days;
  for (const DraftFacts& record : records) {
    if (record.day) days.insert(*record.day);
  }
  if (days.empty()) {
    throw Error(
        fmt::format("there is no date on the {} selected, and trends need dates; import logs that have them",
                    count_of(records.size(), "draft")));
  }
  Timeline timeline{.weekly = ranges.empty(),
                    .periods = ranges.empty() ? weeks_of(days) : periods_of(ranges, days)};
  StringMap<std::uint32_t> pods;
  StringMap<std::uint32_t> people;
  for (std::uint32_t draft = 0; draft < records.size(); ++draft) {
    const DraftFacts& record = records[draft];
    if (!record.day) {
      ++timeline.undated;
      continue;
    }
    const auto period = std::ranges::lower_bound(timeline.periods, *record.day, {}, &Period::last);
    if (period == timeline.periods.end() || *record.day < period->first) {
      ++timeline.outside;
      continue;
    }
    ++period->drafts;
    timeline.counted.add(record);
    timeline.guessed += record.guessed ? 1 : 0;
    // Some programs give every event the same number, so a pod is also of one day. A draft of no
    // known pod is one by itself.
    const std::uint32_t pod = number_in(
        pods, record.pod.empty() ? std::to_string(draft)
                                 : fmt::format("{} {} {}", day_text(*record.day), record.source, record.pod));
    const std::uint32_t person = number_in(
        people, record.contributor.empty() ? fmt::format("pod {}", pod) : "person " + record.contributor);
    timeline.drafts.push_back(
        {draft, static_cast<std::uint32_t>(period - timeline.periods.begin()), pod, person});
  }
  return timeline;
}

}  // namespace ninthpick
