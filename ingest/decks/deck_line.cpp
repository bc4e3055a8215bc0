#include "ingest/decks/deck_line.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/decks/custom_card.hpp"
#include "ingest/name_fault.hpp"
#include "ingest/printing_suffix.hpp"

namespace ninthpick {
namespace {

/// The line without its tags and its closing comment, which is a "#" with a space after it.
std::string take_tags(std::string_view text, std::vector<std::string>& tags) {
  static const RE2 kept(R"((?i)(\s*(?:"[^"]*"|search\s+#[^\s|,;]+|[|,;]|[^\s#|,;][^\s|,;]*)))");
  static const RE2 tag(R"(\s*#([^\s#|,;]+))");
  re2::StringPiece rest(text.data(), text.size());
  std::string left;
  for (std::string word;;) {
    if (RE2::Consume(&rest, tag, &word)) {
      tags.push_back(to_lower(word));
    } else if (RE2::Consume(&rest, kept, &word)) {
      left += word;
    } else {
      const std::string_view tail = trim({rest.data(), rest.size()});
      return tail.starts_with('#') ? left : left.append(tail);
    }
  }
}

}  // namespace

bool is_comment(std::string_view trimmed) {
  return trimmed.starts_with('#') || trimmed.starts_with("//");
}

DeckLine read_deck_line(const Line& line, const std::string& path) {
  static const RE2 count_first(R"((-?\d+)(?:\s*[xX×]?\s+|[x×]|$)(.*))");
  static const RE2 count_last(R"((.*?)\s+[xX×]\s?(\d+))");
  // Japanese sites write 《稲妻》 or 《稲妻/Lightning Bolt》.
  static const RE2 bracketed(R"((?:(\d+)\s*)?《([^/》]*)[^》]*》)");
  DeckLine entry{.line = line.number};
  const std::string text = take_tags(trim(line.text), entry.tags);
  const std::size_t bar = text.find('|');
  const std::string head(trim(std::string_view(text).substr(0, bar)));
  std::string count;
  std::string name;
  if (!RE2::FullMatch(head, bracketed, &count, &name) && !RE2::FullMatch(head, count_first, &count, &name) &&
      !RE2::FullMatch(head, count_last, &name, &count)) {
    name = head;
  }
  entry.name = without_printing(trim(name));
  if (!count.empty()) entry.count = parse_int(count).value_or(static_cast<int>(limits::deck_cards) + 1);
  check_deck_line(entry, path);
  try {
    if (bar != std::string::npos) entry.defined = custom_card(entry.name, text.substr(bar + 1));
  } catch (const Error& error) {
    throw InputError(path, line.number, error.what());
  }
  return entry;
}

void check_deck_line(const DeckLine& entry, const std::string& path) {
  if (entry.name.empty() || name_fault(entry.name))
    throw InputError(path, entry.line, "no card is named here; write a line such as \"2 Shock\"");
  if (entry.count < 0) throw InputError(path, entry.line, "this count is negative; check the counts");
}

void check_same_definition(const DeckLine& first, const DeckLine& again, const std::string& path) {
  if (first.defined == again.defined) return;
  throw InputError(path, again.line,
                   fmt::format("{} is defined otherwise on line {}; keep one definition, or rename one",
                               excerpt(again.name), first.line));
}

}  // namespace ninthpick
