#include "app/server/live_site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/open_store.hpp"
#include "app/platform/platform.hpp"
#include "app/server/secrets.hpp"
#include "core/drafts/draft_id.hpp"
#include "core/support/error.hpp"
#include "core/support/limits.hpp"
#include "core/support/parallel.hpp"
#include "reports/pages/page.hpp"
#include "reports/pages/site/paths.hpp"

namespace ninthpick::server {
namespace {

namespace fs = std::filesystem;
using Access = DraftStore::Access;
using Clock = std::chrono::steady_clock;

constexpr std::size_t cache_bytes = 64 * limits::megabyte;
constexpr unsigned most_waiting_for_a_page = 96;
constexpr std::size_t most_idle_readers = 8;
constexpr std::chrono::milliseconds look_interval(200);
constexpr std::chrono::seconds retry_interval(10);

/// A folder that only this user can read, for as long as this lives.
class PrivateFolder {
 public:
  explicit PrivateFolder(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    if (!fs::create_directory(path_, error)) {
      throw Error(
          fmt::format("cannot make {} for a copy of the database; set TMPDIR to a folder that can be written",
                      path_.string()));
    }
    fs::permissions(path_, fs::perms::owner_all);
  }
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;
  ~PrivateFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

 private:
  fs::path path_;
};

}  // namespace

struct LiveSite::Edition {
  std::shared_ptr<Context> context;  ///< Owns the catalogue that the pages were fitted with.
  Publication publication;
  std::size_t number = 0;
};

/// A connection on loan to one thread.
class LiveSite::Reader {
 public:
  explicit Reader(LiveSite& site) : site_(site) {
    if (const std::scoped_lock lock(site.mutex_); !site.idle_readers_.empty()) {
      store_ = std::move(site.idle_readers_.back());
      site.idle_readers_.pop_back();
    }
    if (!store_)
      store_ = std::make_unique<ServedStore>(site.database_,
                                             site.read_only_ ? Access::read_only : Access::existing);
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() {
    const std::scoped_lock lock(site_.mutex_);
    if (site_.idle_readers_.size() < most_idle_readers) site_.idle_readers_.push_back(std::move(store_));
  }

  ServedStore* operator->() const { return store_.get(); }

 private:
  LiveSite& site_;
  std::unique_ptr<ServedStore> store_;
};

LiveSite::LiveSite(const Context& context, PublicationOptions options, bool read_only)
    : options_(std::move(options)),
      database_(context.database_path()),
      catalogue_(context.catalogue_path()),
      copy_folder_(fs::temp_directory_path() / ("ninthpick-serve-" + new_token())),
      copy_settings_(context.settings()),
      read_only_(read_only),
      writing_(1, most_connections),
      writer_(database_, read_only ? Access::read_only : Access::create),
      drawing_(thread_count(0), most_waiting_for_a_page),
      cache_(cache_bytes) {
  copy_settings_.database = (copy_folder_ / "drafts.db").string();
  follow_catalogue();
}

void LiveSite::start() {
  refit();
  fitting_ = false;
  // From now on a core is left for the readers.
  if (options_.threads == 0) options_.threads = std::max(1U, thread_count(0) - 1);
  follower_ = std::jthread([this](const std::stop_token& stop) { follow_changes(stop); });
}

LiveSite::~LiveSite() = default;

bool LiveSite::abandon_fit() const {
  if (!fitting_) return false;
  std::error_code ignored;
  fs::remove_all(copy_folder_, ignored);
  return true;
}

std::shared_ptr<const CardLookup> LiveSite::cards() const {
  const std::scoped_lock lock(mutex_);
  return {context_, &context_->cards()};
}

std::shared_ptr<const LiveSite::Edition> LiveSite::edition() const {
  const std::scoped_lock lock(mutex_);
  return edition_;
}

std::shared_ptr<const LiveSite::Edition> LiveSite::await_edition(std::chrono::seconds patience) const {
  for (const auto end = Clock::now() + patience;; std::this_thread::sleep_for(look_interval)) {
    if (auto current = edition()) return current;
    if (Clock::now() >= end || platform::interrupted()) break;
  }
  throw Refusal(status::unavailable, "the server has just started, and is fitting its sets; try again soon",
                {{"Retry-After", "5"}, {"Refresh", "5"}});
}

std::shared_ptr<const ServedFile> LiveSite::file(const std::string& path, std::chrono::seconds patience) {
  const auto keep = [&](std::optional<std::string> bytes, const std::string& version) {
    auto made = bytes ? std::make_shared<const ServedFile>(std::move(*bytes)) : nullptr;
    if (made) cache_.keep(path, version, made);
    return made;
  };
  // Scripts and style sheets never change, and so have no version.
  if (auto kept = cache_.find(path, {})) return kept;
  if (auto asset = keep(page_asset(path), {})) return asset;

  const auto current = await_edition(patience);
  const std::string id = fs::path(path).stem().string();
  if (path == site_paths::replay(id) || path == site_paths::deck(id))
    return is_draft_id(id) ? draft_file(*current, id, path) : nullptr;
  const std::string version = std::to_string(current->number);
  const auto kept = cache_.find(path, version);
  return kept ? kept : keep(current->publication.file(path), version);
}

std::shared_ptr<const ServedFile> LiveSite::draft_file(const Edition& current, const std::string& id,
                                                       const std::string& path) {
  const std::string version = fmt::format("{} {}", current.number, Reader(*this)->revision());
  if (auto kept = cache_.find(path, version)) return kept;
  // A draft's pages play thousands of games, so only a few are made at once.
  const Gate::Turn turn(drawing_);
  if (auto kept = cache_.find(path, version)) return kept;
  const auto make = [&] {
    return current.publication.draft_files(id, Reader(*this)->drafts(), current.context->cards());
  };
  std::map<std::string, std::string> files;
  try {
    files = make();
  } catch (const Error&) {
    files = make();  // The draft may have been deleted while it was being read.
  }
  std::shared_ptr<const ServedFile> wanted;
  for (auto& [place, bytes] : files) {
    auto made = std::make_shared<const ServedFile>(std::move(bytes));
    if (place == path) wanted = made;
    cache_.keep(place, version, std::move(made));
  }
  return wanted;
}

std::vector<UploadOutcome> LiveSite::add(Upload upload) {
  const Gate::Turn turn(writing_);
  const auto catalogue = cards();
  return writer_.add(std::move(upload), *catalogue,
                     [&] { place_drafts(writer_.drafts(), *catalogue, true); });
}

Withdrawal LiveSite::withdraw(const std::string& id, std::string_view token) {
  const Gate::Turn turn(writing_);
  return writer_.withdraw(id, [&](std::string_view hash) { return matches_hash(token, hash); });
}

void LiveSite::follow_catalogue() {
  std::error_code missing;
  const auto written = fs::last_write_time(catalogue_, missing);
  if (context_ && written == fitted_catalogue_) return;
  auto context = std::make_shared<Context>(copy_settings_);
  const CardLookup& catalogue = context->cards();
  const Gate::Turn turn(writing_);
  if (!read_only_) place_drafts(writer_.drafts(), catalogue);
  const std::scoped_lock lock(mutex_);
  context_ = std::move(context);
  fitted_catalogue_ = written;
}

bool LiveSite::refit() {
  follow_catalogue();
  const auto earlier = edition();
  const bool same_cards = earlier && earlier->context == context_;
  // The tables come first, and the held-out scores when there is nothing else to do.
  PublicationOptions options = options_;
  options.scores = same_cards && Reader(*this)->revision() == fitted_revision_;
  if (options.scores && !earlier->publication.awaits_scores()) return false;

  fitting_ = true;
  const PrivateFolder folder(copy_folder_);
  std::optional<Gate::Turn> turn(std::in_place, writing_);
  std::string revision = writer_.revision();
  // Through the writer's connection, so that uploads between the steps do not start the copy again.
  writer_.copy_to(copy_settings_.database, [&] { turn.emplace(writing_); });
  turn.reset();
  auto next = std::make_shared<const Edition>(
      Edition{context_, Publication(*context_, options, same_cards ? &earlier->publication : nullptr),
              earlier ? earlier->number + 1 : 0});
  fitted_revision_ = std::move(revision);
  const std::scoped_lock lock(mutex_);
  edition_ = std::move(next);
  return true;
}

void LiveSite::follow_changes(const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  std::string last_failure;
  for (Clock::duration rest = look_interval;
       !never.wait_for(lock, stop, rest, [&] { return stop.stop_requested(); });) {
    const auto start = Clock::now();
    try {
      if (refit()) last_failure.clear();
      // Resting as long as the fit took gathers a run of uploads into a few fits.
      rest = std::clamp<Clock::duration>(Clock::now() - start, look_interval, retry_interval);
    } catch (const std::exception& error) {
      if (std::exchange(last_failure, error.what()) != error.what())
        Context::warn(
            fmt::format("the tables stay as they were, since they cannot be refitted: {}", error.what()));
      rest = std::max<Clock::duration>(Clock::now() - start, retry_interval);
    }
    fitting_ = false;
  }
}

}  // namespace ninthpick::server
