#include "app/site/publication.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "app/draft_pages.hpp"
#include "app/open_store.hpp"
#include "app/progress_bar.hpp"
#include "app/site/publish_set.hpp"
#include "core/draft_scan.hpp"
#include "core/sha256.hpp"
#include "core/text.hpp"
#include "reports/page.hpp"
#include "reports/site/card_page.hpp"
#include "reports/site/overview_pages.hpp"
#include "reports/site/paths.hpp"
#include "reports/site/set_page.hpp"

namespace ninthpick {
namespace {

/// The pages that a site has without a server.
constexpr std::array page_names{"index", "method", "drafts", "set", "card", "replay", "deck"};

/// The same for the same drafts, as far as a set's own pages show them.
std::string mark_of(const DraftSource& drafts, const CardLookup& cards) {
  Sha256 mark;
  mark.add(cards.version());
  for_each_draft(drafts, [&](const Draft& draft) {
    mark.add(fmt::format("\n{} {} {} {} {} {} ", draft.id, draft.set.name(), draft.picks.size(),
                         draft.time.value, draft.event, draft.contributor));
    // A stored name keeps its number.
    const auto shown = std::as_bytes(draft.picks.all_cards());
    mark.add({reinterpret_cast<const char*>(shown.data()), shown.size()});
  });
  return mark.finish();
}

/// The ID in a path that may be a draft's own page.
std::string id_in(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return std::string(name.substr(0, name.find('.')));
}

}  // namespace

struct Publication::Contents {
  PublicationOptions options;
  std::map<std::string, std::shared_ptr<const PublishedSet>> by_mark;
  std::vector<const PublishedSet*> sets;  ///< The largest first.
  std::map<std::string, std::function<std::string()>> pages;

  void add(const PublishedSet& set) {
    if (!set.study && set.listing.drafts.empty()) return;
    sets.push_back(&set);
    const std::string name = set.set.name();
    pages[site_paths::set_drafts(name)] = [&] { return drafts_page(set, options.frame); };
    if (!set.study) return;
    const SetStudy& study = *set.study;
    pages[site_paths::set_page(name)] = [&] { return set_page(study, options.frame); };
    pages[site_paths::set_csv(name)] = [&] { return set_csv(study, options.frame); };
    const std::vector<CardRow>& rows = study.rated.table.rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      pages[site_paths::card_page(name, rows[row].card.name)] = [&, row] {
        return card_page(study, row, options.frame);
      };
    }
  }

  [[nodiscard]] bool has_replay(const DraftStore& store, const std::string& id) const {
    const auto filter = with_replays({.id = id}, options.replays);
    return filter && store.count(*filter) > 0;
  }

  [[nodiscard]] const PublishedSet* set_named(const std::string& name) const {
    const auto found = std::ranges::find_if(
        sets, [&](const PublishedSet* set) { return equal_ignoring_case(set->set.name(), name); });
    return found == sets.end() ? nullptr : *found;
  }
};

Publication::Publication(Context& context, PublicationOptions options, const Publication* earlier) {
  const auto contents = std::make_shared<Contents>();
  contents->options = std::move(options);
  const DraftStore store = open_store(context);
  const std::vector<SetSummary> sets = store.sets();
  ProgressBar progress("Fitting sets", sets.size(), ProgressBar::Unit::items);
  for (const SetSummary& set : sets) {
    const std::string mark = mark_of(*store.select({.set = set.name}), context.cards());
    auto& published = contents->by_mark[mark];
    if (earlier != nullptr && earlier->contents_->by_mark.contains(mark))
      published = earlier->contents_->by_mark.at(mark);
    if (!published || (published->awaits_scores && contents->options.scores)) {
      PublishedSet made = published ? *published : publish_set(context, store, set.name, contents->options);
      const PublishedSet* before = earlier != nullptr ? earlier->contents_->set_named(set.name) : nullptr;
      if (made.awaits_scores && before != nullptr) made.evaluation = before->evaluation;
      if (made.awaits_scores && contents->options.scores)
        add_scores(made, context, contents->options.threads);
      published = std::make_shared<const PublishedSet>(std::move(made));
    }
    contents->add(*published);
    progress.advance(1);
  }
  const Contents& all = *contents;
  contents->pages[std::string(site_paths::index)] = [&all] {
    return index_page(all.sets, all.options.frame);
  };
  contents->pages[std::string(site_paths::method)] = [&all] {
    return method_page(all.sets, all.options.frame);
  };
  contents_ = contents;
}

bool Publication::awaits_scores() const {
  return std::ranges::any_of(contents_->sets, &PublishedSet::awaits_scores);
}

std::vector<std::string> Publication::paths() const {
  std::vector<std::string> paths;
  for (const char* name : page_names) std::ranges::move(asset_paths(name), std::back_inserter(paths));
  for (const auto& page : contents_->pages) paths.push_back(page.first);
  for (const PublishedSet* set : contents_->sets) {
    for (const ListedDraft& draft : set->listing.drafts)
      paths.insert(paths.end(), {site_paths::replay(draft.id), site_paths::deck(draft.id)});
  }
  std::ranges::sort(paths);
  return paths;
}

std::optional<std::string> Publication::file(const std::string& path, const DraftStore& store,
                                             const CardLookup& cards) const {
  const Contents& all = *contents_;
  if (const auto page = all.pages.find(path); page != all.pages.end()) return page->second();
  const std::string id = id_in(path);
  const bool is_replay = path == site_paths::replay(id);
  if (!is_replay && path != site_paths::deck(id)) return page_asset(path);
  if (!all.has_replay(store, id)) return std::nullopt;

  const Draft draft = store.get(id);
  const PublishedSet* set = all.set_named(draft.set.name());
  const DraftPageSetup setup{.cards = cards,
                             .crowd = set != nullptr && set->study ? &set->study->rated : nullptr,
                             .site = &all.options.frame,
                             .language = all.options.frame.language,
                             .names = all.options.names,
                             .invented = all.options.frame.invented,
                             .in_crowd = set != nullptr && std::ranges::binary_search(set->counted, id)};
  if (!is_replay) return deck_page_of(draft, setup);
  std::vector<Draft> pod = pod_of(store, draft);
  if (!std::ranges::all_of(pod, [&](const Draft& seat) { return all.has_replay(store, seat.id); }))
    pod.clear();
  return replay_page_of(draft, pod, setup);
}

}  // namespace ninthpick
