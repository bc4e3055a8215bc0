#include "app/test_drafts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "analysis/import/set_peers.hpp"
#include "app/import/importer.hpp"
#include "app/import/report_problems.hpp"
#include "core/drafts/draft_scan.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// Knows the training drafts' IDs and cards. A log names no cube, so its cards have to tell.
class Training {
 public:
  explicit Training(const Selection& selection) : name_(selection.set.name()) {
    constexpr std::size_t most_learnt = 200;
    for_each_draft(*selection.drafts, [&](const Draft& draft) {
      if (ids_.size() < most_learnt) peers_.learn(renumbered(draft));
      ids_.insert(draft.id);
    });
  }

  [[nodiscard]] bool has(const Draft& draft) const { return ids_.contains(draft.id); }

  [[nodiscard]] bool same_set(const Draft& draft) {
    if (draft.set.name() == name_) return true;
    if (draft.set.known() && !draft.set.is_cube()) return false;
    Draft placed = renumbered(draft);
    peers_.place(placed);
    return placed.set.name() == name_;
  }

 private:
  [[nodiscard]] Draft renumbered(Draft draft) {
    move_to_table(draft, names_);
    return draft;
  }

  std::string name_;
  std::unordered_set<std::string> ids_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
  SetPeers peers_;
};

void warn_of_other_sets(const std::map<std::string, std::size_t>& counts) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  std::size_t total = 0;
  for (const auto& [name, count] : counts) {
    total += count;
    if (names.size() < most_named) names.push_back(name.empty() ? "unknown" : printable(name));
  }
  if (counts.size() > most_named) names.emplace_back("...");
  if (total > 0)
    Context::note(
        fmt::format("left out {} of other sets ({})", count_of(total, "test draft"), join(names, ", ")));
}

}  // namespace

TestDrafts read_test_drafts(Context& context, const std::vector<std::string>& paths,
                            const Selection& training) {
  DraftStore store(":memory:", DraftStore::Access::create);
  const ImportTally tally = import_files(find_input_files(paths, context.database_path()), store,
                                         context.cards(), {.threads = training.threads});
  report_problems(tally, " about the test files");
  const std::size_t people = store.count({.bot_seats = false});
  if (people == 0) throw Error("the test files hold no draft by a person; give --test the logs to predict");

  // Files say nothing of who imported them, so --mine and --cap-drafter choose training drafts alone.
  DraftFilter filter = training.filter;
  filter.set.reset();
  filter.contributor.reset();
  filter.most_each.reset();
  TestDrafts test{.all = store.select(filter), .some_rejected = !tally.rejected.empty()};

  Training known(training);
  std::vector<bool> keep;
  std::map<std::string, std::size_t> other_sets;
  std::size_t trained_on = 0;
  for_each_draft(*test.all, [&](const Draft& draft) {
    const bool seen = known.has(draft);
    keep.push_back(!seen && known.same_set(draft));
    trained_on += seen ? 1 : 0;
    if (!seen && !keep.back()) ++other_sets[draft.set.name()];
  });
  if (keep.size() < people) {
    Context::note(fmt::format("left out {} of another kind of event than {}, or outside the filters",
                              count_of(people - keep.size(), "test draft"), join(filter.events, " or ")));
  }
  warn_of_other_sets(other_sets);
  if (trained_on > 0)
    Context::warn(fmt::format("left out {} also in the training data", count_of(trained_on, "test draft")));
  if (std::ranges::count(keep, true) == 0) {
    throw Error(fmt::format(
        "no test draft is left; give --test drafts of {} that pass the filters and are not in the database, "
        "or use --folds",
        training.set.known() ? printable(training.set.name()) : "the same set"));
  }
  test.usable = std::make_unique<SomeDrafts>(*test.all, std::move(keep));
  return test;
}

}  // namespace ninthpick
