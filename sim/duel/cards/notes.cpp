#include "sim/duel/cards/notes.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::duel::cards {
namespace {

constexpr std::size_t most_words = 7;

}  // namespace

void Notes::add(std::string note) {
  if (std::ranges::find(all, note) == all.end()) all.push_back(std::move(note));
}

void Notes::add(const Notes& others) {
  for (const std::string& note : others.all) add(note);
}

void Notes::quote(std::string_view sentence) {
  static const rules::Pattern its("~'s");
  static const rules::Pattern it("~");
  std::vector<std::string> words;
  for (const std::string_view word : split(sentence, ' ')) words.emplace_back(word);
  const bool cut = words.size() > most_words + 1;
  if (cut) words.resize(most_words);
  std::string text = join(words, " ");
  std::erase(text, '"');
  while (text.ends_with(',') || text.ends_with('.')) text.pop_back();
  its.replace_all(text, "its");
  it.replace_all(text, "it");
  add('"' + text + (cut ? " ...\"" : "\""));
}

}  // namespace ninthpick::duel::cards
