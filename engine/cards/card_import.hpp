// Files of card data into the catalogue: all of them, or after any failure none.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <utility>

#include "analysis/import/card_import_summary.hpp"
#include "core/support/error.hpp"
#include "db/catalogue/catalogue_writer.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// Everything throws Error, and the catalogue changes only at commit().
class CardImport {
 public:
  explicit CardImport(Workspace& workspace);

  /// A file, which may be compressed or an archive; a folder's JSON files and cards.csv; or "-" for standard
  /// input.
  void add_path(const std::filesystem::path& path);
  /// A file that messages call `name`, such as the address that it came from.
  void add_file(const std::filesystem::path& file, const std::string& name);
  void warn(Problem problem) { summary_.warnings.push_back(std::move(problem)); }
  /// The sets on the booster sheets of the files so far.
  [[nodiscard]] const std::set<std::string>& booster_sets() const { return booster_sets_; }
  CardImportSummary commit();

 private:
  Listener& listener_;
  CatalogueWriter writer_;
  CardImportSummary summary_;
  std::set<std::string> booster_sets_;
};

/// For a CatalogueWriter's `on_wait`.
[[nodiscard]] std::function<void()> catalogue_wait_notice(Listener& listener);

}  // namespace ninthpick
