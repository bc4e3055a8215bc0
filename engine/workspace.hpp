// What every use case works with: the two databases, and whoever listens to what it has to say on the way.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "core/cards/card_lookup.hpp"
#include "core/support/error.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

enum class ProgressUnit : std::uint8_t { bytes, items };
/// Any thread may call it, with an amount that was done. The work is over when it is destroyed.
using Advance = std::function<void(std::uint64_t)>;

/// This one hears nothing.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void note(const Problem& /*remark*/) {}
  virtual void warn(const Problem& /*problem*/) {}
  /// A total of 0 is unknown.
  [[nodiscard]] virtual Advance begin(std::string_view /*label*/, std::uint64_t /*total*/,
                                      ProgressUnit /*unit*/) {
    return [](std::uint64_t /*amount*/) {};
  }
};

class Workspace {
 public:
  struct Places {
    std::filesystem::path database;
    std::filesystem::path catalogue;  ///< It need not exist.
    bool read_only = false;           ///< Of the database: not even the cache is written.
  };

  /// The listener must outlive it.
  Workspace(Places places, Listener& listener) : places_(std::move(places)), listener_(&listener) {}

  [[nodiscard]] const Places& places() const { return places_; }
  [[nodiscard]] Listener& listener() const { return *listener_; }

  /// Opened at the first call. With no catalogue on disk it knows the basic lands and custom cards alone.
  [[nodiscard]] const CardLookup& cards();
  /// Opens the catalogue again if its file has changed, which voids what cards() gave before. Says whether
  /// its contents differ.
  bool follow_catalogue();

  [[nodiscard]] bool has_database() const;
  /// With each draft's set in step with the catalogue.
  [[nodiscard]] DraftStore open(DraftStore::Access access = DraftStore::Access::existing);
  /// Any database, as it is.
  [[nodiscard]] DraftStore open_as_it_is(const std::filesystem::path& path, DraftStore::Access access) const;

 private:
  Places places_;
  Listener* listener_;
  std::unique_ptr<CardLookup> cards_;
  std::filesystem::file_time_type cards_written_;
};

/// Works out the set of each draft that is new or was placed with another catalogue. `new_peers` says that
/// drafts were added, which may tell where those without a set belong.
void place_drafts(DraftStore& store, const CardLookup& cards, bool new_peers = false);

}  // namespace ninthpick
