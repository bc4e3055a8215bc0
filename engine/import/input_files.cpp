#include "engine/import/input_files.hpp"

#include <algorithm>
#include <set>

#include "core/support/problem_kinds.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

class Finder {
 public:
  explicit Finder(const fs::path& database)
      : database_(database), database_name_(database.filename().string()) {}

  void add_argument(const std::string& path) {
    std::error_code error;
    if (path != "-" && fs::is_directory(path, error)) {
      const std::size_t before = found_.files.size() + folders_met_again_;
      add_folder(path);
      if (found_.files.size() + folders_met_again_ == before)
        found_.warnings.push_back({path, 0, "has no files to import"});
    } else if (is_database(path)) {
      found_.rejected.push_back({path, 0, "is the database being imported into", kinds::own_database});
    } else {
      add_file(path);
    }
  }

  InputFiles finish() { return std::move(found_); }

 private:
  [[nodiscard]] bool is_database(const fs::path& path) const {
    const std::string name = path.filename().string();
    if (name != database_name_ && name != database_name_ + "-journal") return false;
    std::error_code ignored;
    return fs::equivalent(path.parent_path() / database_name_, database_, ignored);
  }

  /// What cannot be opened is reported when it is read.
  void add_file(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t bytes = fs::file_size(path, error);
    found_.files.push_back({path.string(), error ? 0 : bytes});
  }

  void add_folder(const fs::path& folder) {
    std::error_code error;
    // Links can lead in a circle.
    if (!visited_.insert(fs::canonical(folder, error)).second && !error) {
      ++folders_met_again_;
      return;
    }
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      entries.push_back(*entry);
    }
    if (error)
      found_.rejected.push_back(
          {folder.string(), 0, "cannot be listed: " + error.message() + "; check its permissions"});
    std::ranges::sort(entries, {},
                      [](const fs::directory_entry& entry) -> const auto& { return entry.path().native(); });
    for (const auto& entry : entries) {
      if (entry.is_directory(error)) {
        add_folder(entry.path());
      } else if (!entry.is_regular_file(error)) {
        found_.warnings.push_back({entry.path().string(), 0, "is not an ordinary file and was passed over"});
      } else if (!is_database(entry.path())) {
        add_file(entry.path());
      }
    }
  }

  const fs::path& database_;
  std::string database_name_;
  std::set<fs::path> visited_;
  std::size_t folders_met_again_ = 0;
  InputFiles found_;
};

}  // namespace

InputFiles find_input_files(std::span<const std::string> paths, const fs::path& database) {
  Finder finder(database);
  for (const auto& path : paths) finder.add_argument(path);
  return finder.finish();
}

}  // namespace ninthpick
