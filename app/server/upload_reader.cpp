#include "app/server/upload_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

#include "app/server/upload_files.hpp"
#include "core/support/display_text.hpp"
#include "core/support/text.hpp"
#include "ingest/read_drafts.hpp"

namespace ninthpick::server {
namespace {

constexpr std::size_t most_warnings = 50;
/// Several times a real draft's, and small enough to keep its pages and its set's fit quick.
constexpr std::size_t most_card_names = 1000;
constexpr std::string_view what_to_send = "send a draft log of MTGO, Arena or Draftmancer";

/// A reader's reason, without what it quotes from the file, unless that is a card's name.
std::string without_quotations(std::string_view reason, const CardLookup& cards) {
  static constexpr std::array<std::string_view, 5> formats_own{"-->", "users", "sessionID", "time",
                                                               "carddata"};
  const auto parts = split(reason, '"');
  bool harmless = parts.size() % 2 == 1;
  for (std::size_t i = 1; harmless && i < parts.size(); i += 2) {
    harmless = std::ranges::count(formats_own, parts[i]) > 0 || parts[i].starts_with("ninthpick ") ||
               cards.find(parts[i]);
  }
  return printable(harmless ? std::string(reason) : fmt::format("{}\"...\"{}", parts.front(), parts.back()));
}

bool is_other_kind_of_file(std::string_view reason) {
  return reason.starts_with("is no draft log") || reason.starts_with("is JSON but no") ||
         reason.starts_with("holds card data") || reason.starts_with("is a database");
}

bool lost_its_line_breaks(const SentFile& file) {
  const std::string_view text = trim(file.bytes);
  return text.find_first_of("\r\n") == std::string_view::npos &&
         text.find("Pack 1 pick") != std::string_view::npos;
}

class Receiver : public DraftReceiver {
 public:
  Receiver(const CardLookup& cards, const UploadRules& rules) : cards_(cards), rules_(rules) {}

  ReadUpload upload;
  std::string label;
  /// Readers catch errors, so the refusal waits here.
  std::optional<Refusal> refusal;

  void take(FoundDraft found) override {
    const Draft& draft = found.draft;
    if (draft.picks.empty()) {
      warn({{}, found.line, "this log has no pick yet, so it adds nothing"});
    } else if (draft.source == sources::seventeen_lands && !rules_.seventeen_lands) {
      refuse(status::unsupported,
             {label, 0,
              fmt::format("is 17Lands' bulk data, which only the site's operator can import; {}",
                          what_to_send)});
    } else if (is_oversized(draft)) {
      refuse(status::too_large,
             {label, found.line,
              fmt::format("this draft is over the limit of {} different cards; check that it is a real log",
                          with_commas(most_card_names))});
    } else if (ids_.insert(draft.id); ids_.size() > rules_.most_drafts ||
                                      upload.drafts.size() >= rules_.most_drafts + most_upload_files) {
      refuse(status::too_large, {{},
                                 0,
                                 fmt::format("is over the limit of {}; send fewer logs at a time",
                                             count_of(rules_.most_drafts, "draft"))});
    } else {
      found.path = label;
      upload.drafts.push_back(std::move(found));
    }
  }

  void warn(Problem problem) override {
    // Its remedy is the operator's.
    if (problem.reason.starts_with("the card catalogue lacks "))
      problem.reason.erase(problem.reason.find(';'));
    if (upload.warnings.size() < most_warnings)
      upload.warnings.push_back({label, problem.line, without_quotations(problem.reason, cards_)});
  }

  void reject(Problem problem) override {
    if (is_other_kind_of_file(problem.reason)) {
      const std::string cause = problem.reason.substr(0, problem.reason.find_first_of(",:;"));
      refuse(status::unsupported,
             {label, 0,
              fmt::format("{}; {}", cause.starts_with("is no") ? "is no draft log" : cause, what_to_send)});
    } else if (problem.reason.starts_with("is Draftmancer's log of a ")) {
      refuse(status::unprocessable,
             {label, 0,
              "is Draftmancer's log of a game in which no packs go round the table; send a booster draft's"});
    } else if (!refusal) {
      const bool large = problem.reason.find("the limit of") != std::string::npos;
      refuse(large ? status::too_large : status::unprocessable,
             {label, problem.line, without_quotations(problem.reason, cards_)});
    }
  }

  void take_deck(FoundDeck found) override {
    found.path = label;
    if (upload.decks.size() < rules_.most_drafts) upload.decks.push_back(std::move(found));
  }

  void take_card(Card /*card*/) override {}
  void count_file() override {}

 private:
  static bool is_oversized(const Draft& draft) {
    const auto cards = draft.picks.all_cards();
    return std::unordered_set<NameId>(cards.begin(), cards.end()).size() > most_card_names;
  }

  void refuse(int code, const Problem& problem) {
    if (!refusal) refusal.emplace(code, describe_in_upload(problem));
  }

  const CardLookup& cards_;
  const UploadRules& rules_;
  std::set<std::string> ids_;
};

}  // namespace

std::string describe_in_upload(const Problem& problem) {
  if (problem.line > 0)
    return fmt::format("{}{}line {}: {}", problem.path, problem.path.empty() ? "" : ", ", problem.line,
                       problem.reason);
  const bool continues = problem.reason.starts_with("is ") || problem.reason.starts_with("holds ") ||
                         problem.reason.starts_with("cannot ");
  return fmt::format("{}{} {}", problem.path.empty() ? "the upload" : problem.path, continues ? "" : ":",
                     problem.reason);
}

ReadUpload read_upload(std::vector<SentFile> sent, const CardLookup& cards, const UploadRules& rules) {
  Receiver receiver(cards, rules);
  std::vector<SentFile> files;
  try {
    files = unpack_upload(std::move(sent));
  } catch (const InputError& error) {
    receiver.reject(error.problem());
  }
  if (!receiver.refusal &&
      std::ranges::all_of(files, [](const SentFile& file) { return trim(file.bytes).empty(); }))
    throw Refusal(status::bad_request, fmt::format("the upload is empty; {} as the body", what_to_send));
  const bool one_line = std::ranges::any_of(files, lost_its_line_breaks);
  for (std::size_t i = 0; i < files.size() && !receiver.refusal; ++i) {
    if (files.size() > 1) receiver.label = fmt::format("file {}", i + 1);
    read_drafts(*open_bytes(std::move(files[i].name), std::move(files[i].bytes)), cards, receiver);
  }
  if (receiver.refusal) throw Refusal(*receiver.refusal);
  if (receiver.upload.drafts.empty() && receiver.upload.decks.empty()) {
    if (one_line)
      throw Refusal(status::unprocessable,
                    "the log has lost its line breaks; send the file as it is, as curl does with "
                    "--data-binary and not with -d");
    const auto& warnings = receiver.upload.warnings;
    throw Refusal(status::unprocessable,
                  fmt::format("the upload holds no pick{}; send the log once the draft is over",
                              warnings.empty() ? "" : " (" + describe_in_upload(warnings.front()) + ")"));
  }
  return std::move(receiver.upload);
}

}  // namespace ninthpick::server
