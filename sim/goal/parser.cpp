// The goal language, by recursive descent:
//
//   any        = all {"or" all}
//   all        = term {"and" term}
//   term       = "not" term | "(" any ")" | measure sign number | number sign measure
//   measure    = ("seen" | "hand" | "cast") "(" selector ")" | "lands" | "sources" "(" letters ")"
#include <fmt/core.h>

#include <algorithm>

#include "core/cards/card_name.hpp"
#include "core/support/error.hpp"
#include "core/support/pointing_at.hpp"
#include "core/support/text.hpp"
#include "sim/goal/goal.hpp"

namespace ninthpick {
namespace {

constexpr int largest_number = 9'999;
/// In the order of Measure::Kind.
constexpr std::array<std::string_view, 5> measure_words{"seen", "hand", "cast", "lands", "sources"};

/// The orderings of a count and a number that a sign accepts.
struct Sign {
  std::string_view text;
  bool below = false;
  bool equal = false;
  bool above = false;
};
constexpr std::array<Sign, 7> signs{{{"<=", true, true, false},
                                     {">=", false, true, true},
                                     {"==", false, true, false},
                                     {"!=", true, false, true},
                                     {"<", true, false, false},
                                     {">", false, false, true},
                                     {"=", false, true, false}}};

Condition comparison(std::size_t measure, const Sign& sign, int number) {
  if (sign.below && sign.above) {
    return {.kind = Condition::Kind::any,
            .parts = {{.measure = measure, .most = number - 1}, {.measure = measure, .least = number + 1}}};
  }
  const int gap = sign.equal ? 0 : 1;
  return {.measure = measure,
          .least = sign.below ? 0 : number + gap,
          .most = sign.above ? Condition::unbounded : number - gap};
}

bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

class Parser {
 public:
  explicit Parser(Goal& goal) : goal_(goal), text_(goal.text) {}

  Condition whole() {
    if (text_.size() > Goal::most_bytes)
      fail(Goal::most_bytes, fmt::format("a goal has at most {} bytes", with_commas(Goal::most_bytes)));
    Condition condition = list(Condition::Kind::any, false, 0);
    if (next() == text_.size()) return condition;
    fail(at_, text_[at_] == ')' ? "this bracket closes nothing" : "expected \"and\", \"or\" or the end");
  }

 private:
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
    throw UsageError(pointing_at(text_, offset, cause));
  }

  /// Where the next token starts.
  std::size_t next() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return at_;
  }

  bool take(std::string_view mark) {
    if (!text_.substr(next()).starts_with(mark)) return false;
    at_ += mark.size();
    return true;
  }

  std::string_view word() {
    const std::size_t start = next();
    const auto ends_word = [](char c) { return is_space(c) || std::string_view("()<>=!\"").find(c) != npos; };
    while (at_ < text_.size() && !ends_word(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  bool take_word(std::string_view wanted) {
    const std::size_t start = at_;
    if (equal_ignoring_case(word(), wanted)) return true;
    at_ = start;
    return false;
  }

  Condition list(Condition::Kind kind, bool negated, int depth) {
    const bool any = kind == Condition::Kind::any;
    Condition all{.kind = any != negated ? Condition::Kind::any : Condition::Kind::all};
    do {
      all.parts.push_back(any ? list(Condition::Kind::all, negated, depth) : term(negated, depth));
    } while (take_word(any ? "or" : "and"));
    if (all.parts.size() == 1) return std::move(all.parts.front());
    return all;
  }

  Condition term(bool negated, int depth) {
    const std::size_t start = next();
    if (depth > Goal::most_depth)
      fail(start, fmt::format("brackets and \"not\" nest at most {} deep", Goal::most_depth));
    if (take_word("not")) return term(!negated, depth + 1);
    if (take("(")) {
      Condition inner = list(Condition::Kind::any, negated, depth + 1);
      if (take(")")) return inner;
      if (at_ == text_.size()) fail(start, "this bracket is never closed");
      fail(at_, "expected \"and\", \"or\" or \")\"");
    }
    const bool number_first = start < text_.size() && is_digit(text_[start]);
    int bound = number_first ? number() : 0;
    std::size_t counted = number_first ? 0 : measure();
    Sign found = sign();
    if (number_first) {
      counted = measure();
      std::swap(found.below, found.above);
    } else {
      bound = number();
    }
    if (negated) found = {found.text, !found.below, !found.equal, !found.above};
    return comparison(counted, found, bound);
  }

  Sign sign() {
    for (const Sign& candidate : signs) {
      if (take(candidate.text)) return candidate;
    }
    fail(at_, "expected =, !=, <, <=, > or >=, as in \">= 1\"");
  }

  int number() {
    const std::size_t start = next();
    const auto value = parse_int(word());
    if (!value || *value < 0 || *value > largest_number)
      fail(start, fmt::format("expected a whole number from 0 to {}", largest_number));
    return *value;
  }

  std::size_t measure() {
    const std::size_t start = next();
    const std::string name = to_lower(word());
    const auto* const known = std::ranges::find(measure_words, name);
    if (known == measure_words.end()) {
      const std::vector<std::string> words(measure_words.begin(), measure_words.end());
      const auto nearest = name.size() > 2 && name != "and"
                               ? nearest_name(name == "land" ? "lands" : name, words)
                               : std::nullopt;
      fail(start, "expected seen(X), hand(X), cast(X), lands or sources(W)" +
                      (nearest ? fmt::format("; did you mean {}?", *nearest) : ""));
    }
    Measure found{.kind = static_cast<Measure::Kind>(known - measure_words.begin()), .offset = start};
    if (found.kind != Measure::Kind::lands) {
      if (!take("(")) fail(at_, fmt::format("expected \"(\" after {}", name));
      found.offset = next();
      if (found.kind == Measure::Kind::sources) {
        found.mana = mana();
      } else {
        found.selector = selector();
      }
      if (!take(")")) fail(at_, "expected \")\"");
    }
    return index_of(std::move(found));
  }

  std::size_t index_of(Measure measure) {
    auto& all = goal_.measures;
    const auto same = std::ranges::find_if(all, [&](const Measure& other) {
      return other.kind == measure.kind && other.selector == measure.selector && other.mana == measure.mana;
    });
    if (same != all.end()) return static_cast<std::size_t>(same - all.begin());
    if (all.size() == Goal::most_measures)
      fail(measure.offset, fmt::format("a goal counts at most {} different things", Goal::most_measures));
    all.push_back(std::move(measure));
    return all.size() - 1;
  }

  ManaKinds mana() {
    const std::size_t start = next();
    unsigned kinds = 0;
    for (const char letter : to_upper(word())) {
      if (letter == '{' || letter == '}') continue;
      const std::size_t index = mana_letters.find(letter);
      if (index == npos) fail(start, "expected W, U, B, R, G, C or S");
      kinds |= 1U << index;
    }
    if (kinds == 0) fail(start, "expected W, U, B, R, G, C or S");
    return static_cast<ManaKinds>(kinds);
  }

  std::string selector() {
    const std::size_t start = next();
    if (!take("\"")) {
      const std::string_view bare = word();
      if (bare.empty() || bare == "#") fail(start, "expected a \"name\", a #tag or a type");
      // A type may have several words, as "basic land" has.
      const std::size_t end = text_.find_first_of("()<>=!\"#", at_);
      if (bare.starts_with('#') || end == npos || text_[end] != ')') return std::string(bare);
      at_ = end;
      return std::string(trim(text_.substr(start, end - start)));
    }
    // Some names hold quotes, so the closing one is the first that stands before a bracket.
    for (std::size_t end = text_.find('"', at_); end != npos; end = text_.find('"', end + 1)) {
      at_ = end + 1;
      if (next() < text_.size() && text_[at_] != ')') continue;
      if (trim(text_.substr(start + 1, end - start - 1)).empty()) fail(start, "the name is empty");
      return std::string(text_.substr(start, end + 1 - start));
    }
    fail(start, "this name does not end with a quote and \")\"");
  }

  static constexpr std::size_t npos = std::string_view::npos;
  Goal& goal_;
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Goal Goal::parse(std::string_view text) {
  Goal goal{.text = std::string(text)};
  goal.condition = Parser(goal).whole();
  return goal;
}

}  // namespace ninthpick
