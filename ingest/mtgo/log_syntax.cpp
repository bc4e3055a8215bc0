#include "ingest/mtgo/log_syntax.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/drafts/mtgo_format.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/input/text.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick::mtgo {
namespace {

constexpr std::string_view event_prefix = "Event #";
constexpr std::string_view arrow = "-->";

/// What follows `prefix`, in any case.
std::optional<std::string_view> after(std::string_view text, std::string_view prefix) {
  if (!equal_ignoring_case(text.substr(0, prefix.size()), prefix)) return std::nullopt;
  return trim(text.substr(prefix.size()));
}

/// The length of the first of `starts` that `text` has; 0 if none.
std::size_t start_length(std::string_view text, std::span<const std::string_view> starts) {
  const auto found = std::ranges::find_if(starts, [&](auto start) { return text.starts_with(start); });
  return found == starts.end() ? 0 : found->size();
}

/// Word processors and phones rewrite the arrow.
std::size_t arrow_length(std::string_view text) {
  static constexpr std::array<std::string_view, 5> arrows{arrow, "\u2014>", "\u2013>", "\u2192", "\uF0E0"};
  return start_length(text, arrows);
}

/// A quoted mail has "> " before each line.
std::string_view unquoted(std::string_view line) {
  while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
  return line;
}

/// Web pages and Japanese editors indent with spaces of other widths.
std::string_view without_margins(std::string_view line) {
  static constexpr std::array<std::string_view, 5> spaces{"\u2002", "\u2003", "\u2009", "\u200B", "\u3000"};
  line = trim(line);
  while (!line.empty() && static_cast<unsigned char>(line.front()) >= 0x80) {
    const std::size_t length = start_length(line, spaces);
    if (length == 0) break;
    line = trim(line.substr(length));
  }
  return line;
}

bool is_blank(const Line& line) {
  return without_margins(unquoted(line.text)).empty();
}

/// Pasting can make each line a paragraph, with a blank line after it.
bool is_double_spaced(std::string_view text, const std::string& path) {
  LineReader lines(text, path);
  bool after_text = false;
  while (const auto line = lines.next()) {
    const bool has_text = !is_blank(*line);
    if (std::exchange(after_text, has_text) && has_text) return false;
  }
  return true;
}

struct Label {
  int pack;
  int pick;
};

std::optional<Label> parse_label(std::string_view text) {
  const auto rest = after(text, "Pack ");
  if (!rest) return std::nullopt;
  const std::size_t space = std::min(rest->find_first_of(", "), rest->size());
  const auto pack = parse_int(rest->substr(0, space));
  const auto tail = after(trim(rest->substr(std::min(space + 1, rest->size()))), "pick ");
  if (!pack || !tail) return std::nullopt;
  const auto pick = parse_int(trim(tail->substr(0, tail->size() - (tail->ends_with(':') ? 1 : 0))));
  return pick ? std::optional(Label{*pack, *pick}) : std::nullopt;
}

std::optional<std::string_view> parse_banner(std::string_view text) {
  if (!text.starts_with("---") || !text.ends_with("---")) return std::nullopt;
  const std::size_t first = text.find_first_not_of('-');
  if (first == std::string_view::npos) return std::string_view();
  return trim(text.substr(first, text.find_last_not_of('-') + 1 - first));
}

std::string_view card_name(std::string_view text) {
  constexpr std::string_view foil = " (FOIL)";
  // No card has square brackets: they hold a note or a forum's tag.
  if (text.ends_with(']') && !text.starts_with('[')) text = trim(text.substr(0, text.find('[')));
  if (text.ends_with(foil)) text = trim(text.substr(0, text.size() - foil.size()));
  // The "(M21) 159" of Arena and Draftmancer goes. Brackets in a name, as in "Hazmat Suit (Used)", stay.
  static const RE2 printed(R"((.+?) +\((?:[A-Z0-9_]{2,6}\)(?: +\S+)?|[a-z0-9]{2,6}\) +\S+)(?: +\*[A-Z]\*)?)");
  re2::StringPiece name;
  if (text.find('(') == std::string_view::npos || !RE2::FullMatch(text, printed, &name)) return text;
  return trim({name.data(), name.size()});
}

class Splitter {
 public:
  Splitter(const std::string& path, NameTable& names) : path_(path), names_(names) {}

  void read(const Line& line) {
    const std::string_view text = unquoted(line.text);
    // Where a log with no final line end was joined to the next, the two share a line.
    const std::size_t hash = text.find("#:");
    const bool joined = hash != std::string_view::npos && text.substr(0, hash + 1).ends_with(event_prefix);
    const std::size_t seam = joined ? hash + 1 - event_prefix.size() : 0;
    if (seam > 0) read_line({text.substr(0, seam), line.number, false});
    read_line({text.substr(seam), line.number, line.ended});
  }

  std::vector<Section> finish() { return std::move(sections_); }

 private:
  enum class State : std::uint8_t { between, players, block };

  void read_line(const Line& line) {
    line_ = line;
    const std::string_view text = without_margins(line.text);
    // A last line without its end may be any part of a line, so it can only add a card, to be checked later.
    if (!line.ended && (state_ != State::block || text.empty())) {
      if (sections_.empty() && !text.empty()) sections_.push_back({.line = line.number});
      return;
    }
    if (text.empty()) {
      close();
    } else if (!line.ended || !read_structure(text)) {
      read_entry(text);
    }
  }

  Section& section() {
    if (sections_.empty()) sections_.push_back({.line = line_.number});
    return sections_.back();
  }

  void fail(std::string reason, std::initializer_list<Quote> quotes = {}, ProblemKind kind = kinds::bad_log) {
    if (!section().error) section().error = quoting({path_, line_.number, std::move(reason), kind}, quotes);
  }

  void close() {
    if (state_ == State::block) section().blocks.back().closed = true;
    state_ = State::between;
  }

  /// A header's line after some blocks, or for the second time, starts the next log in the file.
  Header& header(bool seen_already) {
    // The log above may have been cut, so its last block is left as the end of a file leaves one.
    state_ = State::between;
    if (seen_already || !section().blocks.empty()) {
      sections_.push_back({.line = line_.number});
      banner_ = {};
      indented_ = false;
    }
    return section().header;
  }

  bool read_structure(std::string_view text) {
    if (std::string_view("-PpEeTt").find(text.front()) == std::string_view::npos) return false;
    if (const auto label = parse_label(text)) {
      start_block(*label);
    } else if (text.starts_with("--:")) {
      close();  // A click on a card, not a pick.
    } else if (const auto banner = parse_banner(text)) {
      close();
      if (!banner->empty()) banner_ = *banner;
    } else if (const auto name = after(text, "Picked:")) {
      close();
      if (!section().blocks.empty() && !name->empty())
        add_card(section().blocks.back().echoed, card_name(*name));
    } else if (const auto event = after(text, event_prefix)) {
      header(!section().header.event.empty()).event = after(*event, ":").value_or(*event);
    } else if (const auto time = after(text, "Time:")) {
      header(!section().header.time.empty()).time = *time;
    } else if (equal_ignoring_case(text, "Players:")) {
      header(!section().header.players.empty());
      state_ = State::players;
    } else {
      return false;
    }
    return true;
  }

  void start_block(Label label) {
    close();
    if (label.pack < 1 || label.pack > limits::boosters) {
      fail(fmt::format("the pack's number must be from 1 to {}; correct it", limits::boosters));
    }
    section().blocks.push_back({.line = line_.number,
                                .pack = label.pack,
                                .label = label.pick,
                                .banner = std::exchange(banner_, {})});
    section().blocks.back().cards.reserve(15);
    state_ = State::block;
  }

  void read_entry(std::string_view text) {
    const bool marked = arrow_length(text) > 0;
    const bool indented = text.data() != line_.text.data();
    const std::string_view entry = without_margins(text.substr(arrow_length(text)));
    if (state_ == State::players) {
      Header& header = section().header;
      header.players.push_back(entry);
      if (marked) header.owner = static_cast<int>(header.players.size());
    } else if (state_ == State::block && (marked || indented || !indented_ || !is_afterword(text))) {
      indented_ = indented_ || (indented && !marked);
      read_card(entry, marked);
    } else {
      read_stray(text);
    }
  }

  /// In a log that kept its indentation, text at the margin under a pack's last card is no card.
  bool is_afterword(std::string_view text) {
    if (!line_.ended && arrow.starts_with(text)) return false;
    const auto& blocks = section().blocks;
    return blocks.size() > 1 && blocks.back().cards.size() + 1 == blocks[blocks.size() - 2].cards.size();
  }

  void read_card(std::string_view entry, bool marked) {
    Block& block = section().blocks.back();
    block.last_line_ended = line_.ended;
    if (entry == unknown_pack) {
      block.pack_unknown = true;
    } else if (entry.empty() && line_.ended) {
      fail("this \"-->\" has no card after it; put the name back");
    } else if (add_card(block.cards, card_name(entry)) && marked) {
      block.marked.push_back(block.cards.back());
    }
  }

  bool add_card(std::vector<NameId>& cards, std::string_view name) {
    if (cards.size() == limits::pack_cards) {
      fail(fmt::format("this pack is over the limit of {} cards; check for a lost label above",
                       limits::pack_cards),
           {}, kinds::over_limit);
    } else if (const auto fault = name_fault(name)) {
      fail(fmt::format("{{}} is no card's name, since it {}; mend or delete the line", *fault),
           {{name, "this text"}});
    } else if (name.find(arrow) != std::string_view::npos) {
      fail("{} is two lines run together; put the line break back", {{name, "this line"}});
    } else {
      cards.push_back(names_.intern(name));
      return true;
    }
    return false;
  }

  void read_stray(std::string_view text) {
    close();
    Section& current = section();
    if (!current.blocks.empty()) {
      if (arrow_length(text) > 0) {
        fail("{} is in no pack; delete any blank line above it, or put back the \"Pack N pick N:\" line",
             {{text, "this line"}});
      }
      if (current.blocks.back().stray_line == 0) current.blocks.back().stray_line = line_.number;
    }
    if (last_stray_ + 2 < line_.number || last_stray_ == 0) {
      current.warnings.push_back(
          quoting({path_, line_.number, "the text from {} is no part of a draft log and was passed over",
                   kinds::stray_text},
                  {{text, "here"}}));
    }
    last_stray_ = line_.number;
  }

  const std::string& path_;
  NameTable& names_;
  std::vector<Section> sections_;
  Line line_;
  State state_ = State::between;
  std::string_view banner_;
  bool indented_ = false;
  std::size_t last_stray_ = 0;
};

}  // namespace

std::vector<Section> split_log(std::string_view text, const std::string& path, NameTable& names) {
  Splitter splitter(path, names);
  LineReader lines(text, path);
  const bool double_spaced = is_double_spaced(text, path);
  bool spacer_next = false;
  while (const auto line = lines.next()) {
    if (!std::exchange(spacer_next, double_spaced && !is_blank(*line))) splitter.read(*line);
  }
  return splitter.finish();
}

bool has_log_line(std::string_view text) {
  LineReader lines(text, {});
  while (const auto line = lines.next()) {
    const std::string_view words = without_margins(unquoted(line->text));
    if (words.starts_with(event_prefix) || parse_label(words)) return true;
  }
  return false;
}

}  // namespace ninthpick::mtgo
