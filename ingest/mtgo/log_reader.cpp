#include "ingest/mtgo/log_reader.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/drafts/draft_id.hpp"
#include "core/drafts/draft_shape.hpp"
#include "core/drafts/mtgo_format.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/event_kind.hpp"
#include "ingest/hand_over.hpp"
#include "ingest/input/text.hpp"
#include "ingest/log_time.hpp"
#include "ingest/mtgo/log_picks.hpp"

namespace ninthpick {
namespace {

using namespace mtgo;

struct FileNameFacts {
  std::string day;
  DraftSet set;
};

/// "WOEWOEWOE", "OGWOGWBFZ" or, in MTGO's two-letter codes, "UZULUD".
DraftSet split_codes(const std::string& codes) {
  const std::size_t third = codes.size() / 3;
  const bool tripled = codes.size() % 3 == 0 && codes.substr(0, 2 * third) == codes.substr(third);
  const bool short_codes = codes.size() == 6 && !codes.ends_with(codes.substr(0, 3));
  const std::size_t length = (tripled && third > 1) || short_codes ? third : 3;
  DraftSet set;
  if (codes.size() % length != 0) return set;
  for (std::size_t at = 0; at < codes.size(); at += length) set.boosters.push_back(codes.substr(at, length));
  return set;
}

/// MTGO names a log "user-2023.9.28-7671-27275695-WOEWOEWOE.txt", where the user may hold "-" and ".".
FileNameFacts read_file_name(const std::string& path) {
  static const RE2 pattern(
      R"(-(\d{4})\.(\d\d?)\.(\d\d?)(?:-\d+)+-([0-9A-Z_]*[A-Z][0-9A-Z_]*)(?:[ .(][^/\\]*)?$)", RE2::Latin1);
  std::string year;
  std::string month;
  std::string day;
  std::string codes;
  if (!RE2::PartialMatch(path, pattern, &year, &month, &day, &codes)) return {};
  return {parse_log_time(fmt::format("{}-{}-{}", year, month, day)).value.substr(0, 10), split_codes(codes)};
}

SetClaim read_claim(std::span<const std::string_view> banners, const DraftSet& named_by_file) {
  SetClaim claim;
  std::vector<std::string> codes;
  for (const std::string_view banner : banners) {
    if (banner.starts_with(cube_prefix) || equal_ignoring_case(banner, "Cube")) {
      const auto name = banner.starts_with(cube_prefix) ? banner.substr(cube_prefix.size()) : "Cube";
      return {.set = {.cube = std::string(name)}, .authority = SetAuthority::banner};
    }
    const auto parsed = DraftSet::parse(banner);
    if (parsed && parsed->boosters.size() == 1 &&
        (banner.size() <= 3 || banner == parsed->boosters.front())) {
      codes.push_back(parsed->boosters.front());
      continue;
    }
    codes.emplace_back();
    if (claim.title.empty()) claim.title = banner_title(banner).value_or(banner);
  }
  if (std::ranges::any_of(codes, [](const auto& code) { return !code.empty(); })) {
    claim.set.boosters = std::move(codes);
    claim.authority = SetAuthority::banner;
  } else if (named_by_file.known()) {
    claim.set = named_by_file;
    claim.authority = SetAuthority::file_name;
  }
  return claim;
}

void read_players(const Header& header, Draft& draft) {
  draft.seats = static_cast<int>(header.players.size());
  draft.seat = header.owner;
  const auto withheld = [](std::string_view name) { return name.empty() || name.starts_with(seat_prefix); };
  if (std::ranges::all_of(header.players, withheld)) return;
  for (const std::string_view player : header.players) {
    // People type notes after the names.
    draft.players.emplace_back(trim(player.substr(0, std::min(player.find(" ["), player.find(" (")))));
  }
}

std::optional<std::string_view> exported_id(const Header& header) {
  if (!header.event.starts_with(id_prefix)) return std::nullopt;
  const std::string_view id = header.event.substr(0, header.event.find(' ')).substr(id_prefix.size());
  return is_draft_id(id) ? std::optional(id) : std::nullopt;
}

/// Nothing else writes its time as "20210210_193000".
bool is_by_dr4ft(const Header& header) {
  static const RE2 time(R"(\d{8}_\d{6})");
  return RE2::FullMatch(header.time, time);
}

/// A draft that has no pick is one in progress, and so has seen one pack.
bool shows_only_its_first_pack(const LogPicks& log) {
  return !log.pending.empty() && log.pending[0].cards.size() == log.first_pack.size() &&
         holds_all(log.first_pack, log.pending[0].cards);
}

class LogReader {
 public:
  LogReader(const std::string& path, DraftReceiver& receiver)
      : path_(path), file_name_(read_file_name(path)), receiver_(receiver) {}

  void read(std::string_view text) {
    for (Section& section : split_log(text, path_, *names_)) {
      if (section.error) {
        receiver_.reject(std::move(*section.error));
        continue;
      }
      for (Problem& warning : section.warnings) receiver_.warn(std::move(warning));
      read_section(section);
    }
  }

 private:
  void read_section(const Section& section) {
    std::span<const Block> blocks = section.blocks;
    std::size_t line = section.line;
    do {
      const std::size_t length = first_draft_length(blocks);
      try {
        read_draft(section.header, blocks.first(length), line);
      } catch (const InputError& error) {
        receiver_.reject(error.problem());
      }
      blocks = blocks.subspan(length);
      if (!blocks.empty()) line = blocks.front().line;
    } while (!blocks.empty());
  }

  void read_draft(const Header& header, std::span<const Block> blocks, std::size_t line) {
    const auto id = exported_id(header);
    Draft draft{.source = std::string(sources::mtgo), .names = names_};
    read_players(header, draft);
    LogPicks log =
        read_picks(blocks, {path_, *names_, draft.seats, id.has_value(), is_by_dr4ft(header)}, receiver_);
    if (log.first_pack.empty()) {
      receiver_.warn({path_, line, "this log has no whole pack yet, so it adds nothing", kinds::no_picks});
      return;
    }
    if (log.picks.empty() && !shows_only_its_first_pack(log)) {
      throw InputError(path_, blocks.front().line,
                       "no pack has a card marked \"-->\"; import the log as MTGO wrote it", kinds::bad_log);
    }
    draft.id = id ? std::string(*id) : draft_id_from_pack(log.first_pack, *names_);
    if (!id) draft.pod = header.event;
    draft.time = parse_log_time(header.time, file_name_.day);
    draft.claim = read_claim(log.banners, file_name_.set);
    draft.set = draft.claim.set;
    if (!draft.claim.title.empty() && log.first_pack.size() == usual_booster) {
      draft.cut_id = draft_id_from_pack(Pack(log.first_pack).first(usual_booster - 1), *names_);
    }
    draft.picks = std::move(log.picks);
    draft.pending = std::move(log.pending);
    draft.kind = kind_by_picks(std::array{&std::as_const(draft.picks)});
    draft.lap = find_lap(draft.picks, draft.seats);
    hand_over({std::move(draft), path_, line, std::move(log.lines)}, receiver_);
  }

  const std::string& path_;
  FileNameFacts file_name_;
  DraftReceiver& receiver_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
};

}  // namespace

bool looks_like_mtgo_log(std::string_view start) {
  return has_log_line(start);
}

void read_mtgo_log(ByteStream& file, DraftReceiver& receiver) {
  const std::string text = decode_text(file.read_all(limits::text_file_bytes, "an MTGO log"));
  LogReader(file.name(), receiver).read(text);
}

}  // namespace ninthpick
