#include "app/options/notes_argument.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <filesystem>

#include "core/cards/card_name.hpp"
#include "core/drafts/draft_notes.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "ingest/input/text.hpp"
#include "ingest/notes_reader.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

/// One word that is nearly the name of a file in the current folder.
bool is_near_a_file(const std::string& word) {
  std::error_code ignored;
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(".", ignored)) {
    names.push_back(entry.path().filename().string());
    names.push_back(entry.path().stem().string());
  }
  return nearest_name(word, names).has_value();
}

bool looks_like_a_path(const std::string& text) {
  const NoteLine::Kind kind = read_note_line(text).kind;
  if (kind == NoteLine::Kind::pick || kind == NoteLine::Kind::deck) return false;
  if (text.find('\n') != std::string::npos || text.find("://") != std::string::npos) return false;
  // It starts at a root, has a backslash, is one word with a slash, or ends in an extension.
  static const RE2 shape(R"(^(?:[~.]{0,2}|[A-Za-z]:)/|\\|^\S*/\S*$|[^\s.]\.[A-Za-z][A-Za-z0-9]{0,7}$)");
  if (RE2::PartialMatch(text, shape)) return true;
  // A sentence has its slashes between single letters or numbers: "W/U", "2/2".
  static const RE2 folder(R"(\pL\pL/\pL\pL)");
  const bool ends_a_sentence =
      std::string_view(".!?").find(text.back()) != std::string_view::npos || text.ends_with("。");
  if (RE2::PartialMatch(text, folder)) return !ends_a_sentence;
  return text.find(' ') == std::string::npos && is_near_a_file(text);
}

}  // namespace

GivenNotes read_notes_argument(const std::string& argument) {
  if (argument.empty()) return {.replaces = true};
  std::error_code ignored;
  if (argument == "-" || fs::exists(argument, ignored)) {
    GivenNotes notes{read_notes_text(argument), argument, true};
    if (trim(notes.text).empty())
      throw InputError(argument, 0,
                       "is empty, so the notes were left as they are; to clear them, give --notes \"\"");
    return notes;
  }
  const std::string text(trim(decode_text(argument)));
  if (text.empty()) throw UsageError("--notes has only spaces; to clear the notes, give --notes \"\"");
  if (looks_like_a_path(text)) {
    throw Error(fmt::format(
        "there is no file {}, so the notes were left as they are; check the path or, if it is the "
        "note itself, start it with a label such as \"p1p3:\" or end it with a full stop",
        excerpt(text)));
  }
  return {text, "--notes"};
}

}  // namespace ninthpick
