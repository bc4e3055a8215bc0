#include "app/site/publication.hpp"

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "app/draft_pages.hpp"
#include "app/open_store.hpp"
#include "app/options/set_options.hpp"
#include "app/site/publish_set.hpp"
#include "core/support/text.hpp"
#include "reports/pages/page.hpp"
#include "reports/pages/site/card_page.hpp"
#include "reports/pages/site/overview_pages.hpp"
#include "reports/pages/site/paths.hpp"
#include "reports/pages/site/set_page.hpp"

namespace ninthpick {
namespace {

/// The pages that a site has without a server.
constexpr std::array page_names{"index", "method", "drafts", "set", "card", "replay", "deck"};

/// The largest first.
std::vector<SetSummary> chosen_sets(const DraftStore& store, const CardLookup& cards,
                                    const std::vector<std::string>& wanted) {
  std::vector<std::string> names;
  names.reserve(wanted.size());
  for (const std::string& name : wanted) names.push_back(find_stored_set(store, cards, name));
  std::vector<SetSummary> sets = store.sets();
  if (!wanted.empty())
    std::erase_if(sets, [&](const SetSummary& set) { return std::ranges::count(names, set.name) == 0; });
  return sets;
}

}  // namespace

struct Publication::Contents {
  PublicationOptions options;
  std::vector<PublishedSet> sets;  ///< The largest first.
  std::map<std::string, std::function<std::string()>> pages;
  std::map<std::string, std::string> aliases;

  void add_pages(const PublishedSet& set) {
    const std::string name = set.set.name();
    pages[site_paths::set_drafts(name)] = [&] { return drafts_page(set, options.frame); };
    if (!set.study) return;
    const SetStudy& study = *set.study;
    pages[site_paths::set_page(name)] = [&] { return set_page(set, options.frame); };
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
        sets, [&](const PublishedSet& set) { return equal_ignoring_case(set.set.name(), name); });
    return found == sets.end() ? nullptr : &*found;
  }
};

Publication::Publication(Context& context, PublicationOptions options, const Publication* earlier) {
  const auto contents = std::make_shared<Contents>();
  Contents& all = *contents;
  all.options = std::move(options);
  const DraftStore store = open_store(context);
  all.aliases = store.aliases();
  const std::vector<SetSummary> sets = chosen_sets(store, context.cards(), all.options.sets);
  ProgressBar progress("Fitting sets", sets.size(), ProgressBar::Unit::items);
  for (const SetSummary& set : sets) {
    const PublishedSet* before = earlier != nullptr ? earlier->contents_->set_named(set.name) : nullptr;
    PublishedSet published = publish_set(context, store, set.name, all.options, before);
    if (published.study || !published.listing.drafts.empty()) all.sets.push_back(std::move(published));
    progress.advance(1);
  }
  for (const PublishedSet& set : all.sets) all.add_pages(set);
  all.pages[std::string(site_paths::index)] = [&all] { return index_page(all.sets, all.options.frame); };
  all.pages[std::string(site_paths::method)] = [&all] { return method_page(all.sets, all.options.frame); };
  contents_ = contents;
}

bool Publication::awaits_scores() const {
  return std::ranges::any_of(contents_->sets, &PublishedSet::awaits_scores);
}

std::vector<std::string> Publication::paths() const {
  std::vector<std::string> paths;
  for (const char* name : page_names) std::ranges::move(asset_paths(name), std::back_inserter(paths));
  for (const auto& page : contents_->pages) paths.push_back(page.first);
  return paths;
}

std::optional<std::string> Publication::file(const std::string& path) const {
  const auto page = contents_->pages.find(path);
  return page != contents_->pages.end() ? page->second() : page_asset(path);
}

std::vector<std::string> Publication::draft_ids() const {
  std::vector<std::string> ids;
  for (const PublishedSet& set : contents_->sets) {
    for (const ListedDraft& draft : set.listing.drafts) ids.push_back(draft.id);
  }
  for (const auto& [alias, id] : contents_->aliases) {
    if (std::ranges::count(ids, id) > 0) ids.push_back(alias);
  }
  return ids;
}

std::map<std::string, std::string> Publication::draft_files(const std::string& id, const DraftStore& store,
                                                            const CardLookup& cards) const {
  const Contents& all = *contents_;
  if (!all.has_replay(store, id)) return {};
  Draft draft = store.get(id);
  const PublishedSet* set = all.set_named(draft.set.name());
  if (set == nullptr && !all.options.sets.empty()) return {};

  std::vector<Draft> pod = pod_of(store, draft);
  const auto has_page = [&](const Draft& seat) {
    return all.has_replay(store, seat.id) &&
           (all.options.sets.empty() || all.set_named(seat.set.name()) != nullptr);
  };
  if (!std::ranges::all_of(pod, has_page)) pod.clear();
  const bool in_crowd = set != nullptr && std::ranges::binary_search(set->counted, draft.id);
  // Links to a part that has since been joined to this draft go on working.
  for (Draft& seat : pod) seat.id = seat.id == draft.id ? id : seat.id;
  draft.id = id;
  return site_pages_of(draft, pod, all.options.frame,
                       {.cards = cards,
                        .crowd = set != nullptr && set->study ? &set->study->rated : nullptr,
                        .language = all.options.frame.language,
                        .names = all.options.names,
                        .in_crowd = in_crowd});
}

}  // namespace ninthpick
