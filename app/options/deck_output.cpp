#include "app/options/deck_output.hpp"

#include "app/cli/refuse_formats.hpp"
#include "app/platform/output_file.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

void DeckOutput::declare(Command& command) {
  command.option("--format FORMAT", format_name, "For MTGO as text (mtgo) or XML (dek), or for Arena (arena)")
      .one_of({"mtgo", "dek", "arena"});
  command.option("-o,--output FILE", path,
                 "Write to this file; a name that ends in .dek implies --format dek");
}

std::optional<DeckFormat> DeckOutput::format(const Context& context) const {
  if (!format_name && !to_lower(path).ends_with(".dek")) return std::nullopt;
  refuse_formats(context, "a deck for MTGO or Arena has its own shape");
  if (format_name == "mtgo") return DeckFormat::mtgo;
  return format_name == "arena" ? DeckFormat::arena : DeckFormat::dek;
}

void DeckOutput::write(const Context& context, const ResolvedDeck& deck, DeckFormat as) const {
  const ExportedDeck exported = export_deck(deck, as, context.style().language);
  for (const std::string& warning : exported.warnings) Context::warn(warning);
  // The clients take no comments, so the label cannot go in the file.
  if (deck.suggested) Context::note("this is a suggested deck for " + deck.name + ", not the drafter's own");
  write(exported.text);
}

void DeckOutput::write(std::string_view text) const {
  write_output_file(path, text);
  if (path != "-") Context::note("wrote " + path);
}

}  // namespace ninthpick
