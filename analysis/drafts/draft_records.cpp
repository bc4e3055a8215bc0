#include "analysis/drafts/draft_records.hpp"

#include <algorithm>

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

}  // namespace ninthpick
