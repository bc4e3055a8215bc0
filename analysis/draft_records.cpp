#include "analysis/draft_records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"

namespace ninthpick {
namespace {

/// Takes notes as the drafts go by, which saves a second scan.
class RecordingSource : public DraftSource {
 public:
  RecordingSource(const DraftSource& drafts, std::vector<DraftRecord>& records)
      : drafts_(&drafts), records_(&records) {}

  [[nodiscard]] const NameTable& names() const override { return drafts_->names(); }

  void scan(const Visitor& visit) const override {
    records_->clear();
    drafts_->scan([&](std::span<const Draft> batch) {
      for (const Draft& draft : batch) {
        DraftRecord record{parse_day(draft.time.value), draft.time.guessed, draft.source, draft.pod,
                           draft.contributor};
        for (const Pick pick : draft.picks) record.picks += pick.pack_known() ? 1 : 0;
        records_->push_back(std::move(record));
      }
      visit(batch);
    });
  }

 private:
  const DraftSource* drafts_;
  std::vector<DraftRecord>* records_;
};

}  // namespace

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

std::vector<DraftRecord> read_choices(Choices& choices, const DraftSource& drafts, const CardLookup& cards) {
  std::vector<DraftRecord> records;
  choices.add(RecordingSource(drafts, records), cards);
  return records;
}

void DraftsCounted::add(const DraftRecord& record) {
  ++drafts;
  picks += record.picks;
  const auto place = std::ranges::lower_bound(sources, record.source);
  if (place == sources.end() || *place != record.source) sources.insert(place, record.source);
}

std::vector<Card> cards_of(const CardTable& table, const CardLookup& cards) {
  std::vector<Card> found;
  found.reserve(table.size());
  for (std::size_t slot = 0; slot < table.size(); ++slot) {
    const std::string& name = table.name(static_cast<CardSlot>(slot));
    found.push_back(cards.find(name).value_or(Card{.name = name}));
  }
  return found;
}

}  // namespace ninthpick
