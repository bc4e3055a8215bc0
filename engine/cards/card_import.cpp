#include "engine/cards/card_import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ingest/cards/arena_list.hpp"
#include "ingest/cards/card_data.hpp"
#include "ingest/decks/custom_card_list.hpp"
#include "ingest/input/unpack.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

class RenamedStream : public ByteStream {
 public:
  RenamedStream(std::string name, ByteStream& input) : ByteStream(std::move(name)), input_(input) {}

 protected:
  std::size_t produce(std::span<char> buffer) override { return input_.read(buffer); }

 private:
  ByteStream& input_;
};

std::vector<fs::path> card_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    const bool card_data = name.find(".json") != std::string::npos || name.starts_with("cards.csv");
    if (entry.is_regular_file() && card_data && !name.ends_with(".sha256")) files.push_back(entry.path());
  }
  if (files.empty()) {
    const std::string cause = error ? error.message() : "the folder has no JSON files";
    throw InputError(folder.string(), 0, cause + "; name the files of card data");
  }
  std::ranges::sort(files);
  return files;
}

CardDataSummary read_any_cards(ByteStream& data, CardSink& sink) {
  if (looks_like_arena_list(data)) return read_arena_list(data, sink);
  return looks_like_custom_cards(data) ? read_custom_cards(data, sink) : read_card_data(data, sink);
}

}  // namespace

std::function<void()> catalogue_wait_notice(Listener& listener) {
  return [&listener] {
    listener.note({.reason = "waiting for another command to finish writing the card catalogue"});
  };
}

CardImport::CardImport(Workspace& workspace)
    : listener_(workspace.listener()),
      writer_(workspace.places().catalogue, catalogue_wait_notice(listener_)) {
  if (const auto& cause = writer_.discarded()) {
    warn({workspace.places().catalogue.string(), 0,
          fmt::format("the old catalogue could not be kept ({}), so it was replaced{}", *cause,
                      writer_.may_have_lost_cards() ? "; if it held custom cards, import them again" : "")});
  }
}

void CardImport::add_path(const fs::path& path) {
  std::error_code ignored;
  for (const auto& file : fs::is_directory(path, ignored) ? card_files_in(path) : std::vector{path}) {
    add_file(file, file == "-" ? "(standard input)" : file.string());
  }
}

void CardImport::add_file(const fs::path& file, const std::string& name) {
  std::error_code unknown_size;
  const auto size = fs::file_size(file, unknown_size);
  const auto opened = open_file(file, listener_.begin("Reading " + fs::path(name).filename().string(),
                                                      unknown_size ? 0 : size, ProgressUnit::bytes));
  RenamedStream input(name, *opened);
  const std::size_t files_before = summary_.files;
  for_each_file(input, [&](ByteStream& data) {
    CardDataSummary read = read_any_cards(data, writer_);
    booster_sets_.merge(read.booster_sets);
    ++summary_.files;
    summary_.printings_read += read.printings;
    for (auto& warning : read.warnings) warn(std::move(warning));
  });
  if (summary_.files == files_before) throw InputError(name, 0, "the archive is empty; get a whole copy");
}

CardImportSummary CardImport::commit() {
  const CatalogueTotals totals = writer_.commit();
  summary_.cards_added = totals.cards_added;
  summary_.changed = totals.changed;
  summary_.cards = totals.cards;
  summary_.printings = totals.printings;
  summary_.sets = totals.sets;
  return summary_;
}

}  // namespace ninthpick
