#include "ingest/mtgo/log_picks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/cards/card_name.hpp"
#include "core/drafts/draft_shape.hpp"
#include "core/drafts/joining/split_picks.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick::mtgo {
namespace {

int size_of(const Block& block) {
  return static_cast<int>(block.cards.size());
}

bool same_pack(const Block& a, const Block& b) {
  return a.pack == b.pack && a.cards.size() == b.cards.size() && holds_all(a.cards, b.cards);
}

bool marks_two_names(const Block& block) {
  return std::ranges::adjacent_find(block.marked, std::not_equal_to{}) != block.marked.end();
}

/// Some pods discard cards at every pick, so sizes overstate the pick number and the labels are all there is.
bool discards_at_every_pick(std::span<const Block> blocks) {
  int steps = 0;
  for (std::size_t i = 1; i < blocks.size(); ++i) {
    const Block& before = blocks[i - 1];
    if (blocks[i].pack != before.pack || !blocks[i].closed) continue;
    const int gone = size_of(before) - size_of(blocks[i]);
    if (blocks[i].label != before.label + 1 || gone <= static_cast<int>(before.marked.size())) return false;
    ++steps;
  }
  return steps >= 2;
}

class PickReader {
 public:
  PickReader(std::span<const Block> blocks, const PickRules& rules, DraftReceiver& receiver)
      : blocks_(blocks),
        rules_(rules),
        receiver_(receiver),
        by_label_(rules.trust_labels || discards_at_every_pick(blocks)),
        pick_two_(2 * static_cast<std::size_t>(std::ranges::count_if(blocks, marks_two_names)) >
                  blocks.size()) {}

  LogPicks read() {
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
      const Block& block = blocks_[index];
      if (!block.banner.empty()) banner_ = block.banner;
      if (block.stray_line > 0) check_stray(block);
      // A reconnect can leave a label with nothing under it.
      if (block.cards.empty()) continue;
      if (block.closed || is_whole(block)) {
        read_block(block, index + 1 < blocks_.size() ? &blocks_[index + 1] : nullptr);
      } else {
        warn(block,
             "the file ends inside this pack, so it was left out; import the log again when it is whole");
      }
    }
    if (!rules_.trust_labels) join_split();
    return std::move(result_);
  }

 private:
  void join_split() {
    auto joined = join_split_picks(result_.picks);
    if (!joined) return;
    for (const std::size_t start : joined->partial) {
      receiver_.warn({rules_.path, result_.lines[start],
                      "the log has only some of the cards taken from this pack, so the pick was left out",
                      kinds::pick_left_out});
    }
    std::vector<std::size_t> lines;
    lines.reserve(joined->starts.size());
    for (const std::size_t start : joined->starts) lines.push_back(result_.lines[start]);
    result_.lines = std::move(lines);
    result_.picks = std::move(joined->picks);
    result_.pending.clear();
  }

  [[noreturn]] void fail(std::size_t line, std::string reason) const {
    throw InputError(rules_.path, line, std::move(reason), kinds::bad_log);
  }

  void warn(const Block& block, std::string reason) {
    receiver_.warn({rules_.path, block.line, std::move(reason), kinds::pick_left_out});
  }

  [[nodiscard]] bool starts_round(const Block& block) const {
    return last_ == nullptr || last_->pack != block.pack;
  }

  [[nodiscard]] int expected_size(const Block& block) const {
    if (starts_round(block)) return booster_ > 0 ? booster_ : static_cast<int>(usual_booster);
    return size_of(*last_) - (by_label_ && last_gone_ > 0 ? last_gone_ : last_taken_);
  }

  /// A blank line inside a pack would otherwise cut it short without a word.
  void check_stray(const Block& block) const {
    if (size_of(block) >= expected_size(block) || (last_ == nullptr && size_of(block) + 1 == usual_booster))
      return;
    fail(block.stray_line,
         "this text follows a pack that is short of cards; if it belongs to the pack, delete the blank line "
         "above it");
  }

  /// For a block that only the end of the file closes.
  [[nodiscard]] bool is_whole(const Block& block) const {
    if (block.pack_unknown) return true;
    // A newer client's first pack may have 14 cards. With no pick made, being wrong loses nothing: see
    // Draft::cut_id.
    const bool small_first = last_ == nullptr && block.marked.empty() && banner_title(banner_) &&
                             block.cards.size() + 1 == usual_booster;
    if (size_of(block) != expected_size(block) && !small_first) return false;
    return block.last_line_ended || held_a_lap_earlier(block) || ends_a_dr4ft_log(block);
  }

  [[nodiscard]] bool ends_a_dr4ft_log(const Block& block) const {
    if (!rules_.by_dr4ft || block.marked.empty() || starts_round(block)) return false;
    if (!result_.picks.empty() && is_rest_of(result_.picks.back(), {block.pack, 0, block.cards})) return true;
    // Where packs do not come back, nothing earlier need show the draft's last card.
    constexpr int usual_rounds = 3;
    return block.pack >= usual_rounds && block.cards.size() == 1 &&
           !starts_a_longer_name(block.cards.back(), result_.picks.all_cards());
  }

  [[nodiscard]] bool starts_a_longer_name(NameId start, Pack among) const {
    return std::ranges::any_of(among, [&](NameId card) {
      return card != start && rules_.names[card].starts_with(rules_.names[start]);
    });
  }

  [[nodiscard]] bool held_a_lap_earlier(const Block& block) const {
    if (starts_round(block)) return false;
    const int position = Pick{block.pack, number_ + 1}.position() - find_lap(result_.picks, rules_.seats);
    for (const Pick pick : result_.picks) {
      if (pick.position() != position) continue;
      return std::ranges::count(pick.cards, block.cards.back()) > 0 &&
             !starts_a_longer_name(block.cards.back(), pick.cards);
    }
    return false;
  }

  [[nodiscard]] std::vector<NameId> cards_taken(const Block& block, const Block* next) const {
    std::vector<NameId> taken = block.marked;
    // XMage marks every copy of the card taken.
    if (taken.size() > 1 && !marks_two_names(block) && !rules_.trust_labels) {
      const bool both_gone = next != nullptr && next->closed && next->label == block.label + 1 &&
                             size_of(block) - size_of(*next) == 2;
      taken.resize(pick_two_ || both_gone ? 2 : 1);
    }
    for (const NameId echo : block.echoed) {
      const auto& among = block.marked.empty() ? block.cards : block.marked;
      const auto found = std::ranges::find_if(among, [&](NameId card) {
        return card == echo || fold_name(rules_.names[card]) == fold_name(rules_.names[echo]);
      });
      if (found == among.end()) {
        const std::string reason =
            fmt::format("\"Picked:\" names {{}}, which is not {}; correct one of them",
                        block.marked.empty() ? "in this pack" : "the card marked \"-->\"");
        throw InputError(
            quoting({rules_.path, block.line, reason, kinds::bad_log}, {{rules_.names[echo], "a card"}}));
      }
      if (block.marked.empty() && holds_all(block.cards, taken, {&*found, 1})) taken.push_back(*found);
    }
    return taken;
  }

  void start_round(const Block& block) {
    if (last_ != nullptr && block.pack < last_->pack) {
      fail(block.line,
           fmt::format("pack {} comes after pack {}; put the picks in order", block.pack, last_->pack));
    }
    const std::string_view banner = std::exchange(banner_, {});
    const bool same_set = !result_.banners.empty() && (banner.empty() || banner == result_.banners.back());
    result_.banners.resize(static_cast<std::size_t>(block.pack));
    result_.banners.back() = banner;
    if (block.label != 1) {
      // The round's first picks are missing, so another round has to give the booster's size.
      const auto opened = std::ranges::find(blocks_, 1, &Block::label);
      if (booster_ == 0) booster_ = opened != blocks_.end() && opened->closed ? size_of(*opened) : 0;
      if (booster_ <= size_of(block)) booster_ = size_of(block) + std::clamp(block.label - 1, 0, 100);
    } else if (!same_set || !banner_title(result_.banners.front())) {
      booster_ = size_of(block);
    }
    booster_ = std::max(booster_, size_of(block));
    number_ = 1 + (booster_ - size_of(block)) / cards_a_pick();
    last_gone_ = 0;
  }

  [[nodiscard]] int cards_a_pick() const { return pick_two_ ? 2 : 1; }

  void continue_round(const Block& block) {
    if (block.pack_unknown || last_->pack_unknown) {
      ++number_;
      return;
    }
    last_gone_ = size_of(*last_) - size_of(block);
    if (last_gone_ < last_taken_) {
      fail(
          block.line,
          fmt::format("this pack has {} but the one before left {}; look for a lost or added line in the two",
                      count_of(block.cards.size(), "card"), size_of(*last_) - last_taken_));
    }
    number_ += 1 + (last_gone_ - last_taken_) / cards_a_pick();
  }

  void number(const Block& block) {
    const int before = starts_round(block) ? 0 : number_;
    if (starts_round(block)) {
      start_round(block);
    } else if (!rules_.trust_labels) {
      continue_round(block);
    } else if (!block.pack_unknown && !last_->pack_unknown) {
      last_gone_ = size_of(*last_) - size_of(block);
    }
    if (by_label_) number_ = block.label;
    if (number_ <= before || number_ > static_cast<int>(limits::pack_cards)) {
      fail(block.line, "this pick's number is out of order or over the limit of 100; correct it");
    }
  }

  void read_block(const Block& block, const Block* next) {
    const std::vector<NameId> taken = cards_taken(block, next);
    const bool repeat = last_ != nullptr && !block.pack_unknown && same_pack(*last_, block) &&
                        (!by_label_ || block.label == last_->label);
    if (repeat && !result_.picks.empty() &&
        result_.picks.back().position() == Pick{block.pack, number_}.position()) {
      if (taken.empty() || std::ranges::equal(taken, result_.picks.back().taken)) return;
      fail(block.line, "this pack is shown twice, with different picks; delete the wrong one");
    }
    if (!repeat) number(block);
    if (last_ == nullptr) result_.first_pack = block.cards;
    last_ = &block;
    last_taken_ = taken.empty() ? cards_a_pick() : static_cast<int>(taken.size());

    const Pick pick{block.pack, number_, block.pack_unknown ? Pack() : Pack(block.cards), taken};
    if (!taken.empty()) {
      result_.picks.push_back(pick);
      result_.lines.push_back(block.line);
    } else if (next == nullptr) {
      result_.pending.push_back(pick);
    } else if (!same_pack(block, *next)) {
      warn(block, "no card in this pack is marked \"-->\", so the pick was left out");
    }
  }

  std::span<const Block> blocks_;
  const PickRules& rules_;
  DraftReceiver& receiver_;
  bool by_label_;
  bool pick_two_;
  LogPicks result_;
  std::string_view banner_;
  const Block* last_ = nullptr;
  int last_taken_ = 0;
  int last_gone_ = 0;  ///< Between the last two blocks of this round.
  int booster_ = 0;
  int number_ = 0;
};

}  // namespace

std::size_t first_draft_length(std::span<const Block> blocks) {
  const Block* last = nullptr;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const Block& block = blocks[index];
    if (block.cards.empty()) continue;
    if (last != nullptr && block.pack == 1) {
      if (last->pack > 1 && (block.label == 1 || !block.banner.empty())) return index;
      if (block.label == 1 && size_of(block) >= size_of(*last) && !same_pack(*last, block)) return index;
    }
    last = &block;
  }
  return blocks.size();
}

LogPicks read_picks(std::span<const Block> blocks, const PickRules& rules, DraftReceiver& receiver) {
  return PickReader(blocks, rules, receiver).read();
}

std::optional<std::string_view> banner_title(std::string_view banner) {
  const std::size_t colon = banner.find(':');
  if (!banner.starts_with("Pack ") || colon == std::string_view::npos) return std::nullopt;
  return trim(banner.substr(colon + 1));
}

}  // namespace ninthpick::mtgo
