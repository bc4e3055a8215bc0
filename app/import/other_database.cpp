#include "app/import/other_database.hpp"

#include <fmt/core.h>

#include <fstream>
#include <random>

#include "core/pseudonym.hpp"
#include "db/drafts/store.hpp"
#include "ingest/read_drafts.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;

/// SQLite cannot read from a pipe or an archive.
class TemporaryCopy {
 public:
  TemporaryCopy()
      : folder_(fs::temp_directory_path() / fmt::format("ninthpick-{:08x}", std::random_device{}())) {
    if (!fs::create_directory(folder_)) throw Error("cannot make " + folder_.string() + "; try again");
    fs::permissions(folder_, fs::perms::owner_all);
  }
  TemporaryCopy(const TemporaryCopy&) = delete;
  TemporaryCopy& operator=(const TemporaryCopy&) = delete;
  ~TemporaryCopy() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  [[nodiscard]] fs::path write(ByteStream& file) const {
    fs::path path = folder_ / "drafts.db";
    std::ofstream copy(path, std::ios::binary);
    std::vector<char> buffer(std::size_t{1} << 16U);
    for (std::size_t count = file.read(buffer); count > 0 && copy; count = file.read(buffer)) {
      copy.write(buffer.data(), static_cast<std::streamsize>(count));
    }
    copy.close();
    if (!copy)
      throw InputError(
          file.name(), 0,
          "cannot be unpacked into " + folder_.string() + "; make room there, or unpack it yourself");
    return path;
  }

 private:
  fs::path folder_;
};

bool is_plain_database(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && looks_like_database(open_file(path)->peek(100));
}

void relabel(Draft& draft, const std::string& their_salt) {
  if (draft.contributor != my_contributor && !is_pseudonym(draft.contributor)) return;
  if (!draft.owner().empty()) {
    draft.contributor.clear();  // This database gives the owner its own pseudonym.
  } else if (draft.contributor == my_contributor) {
    draft.contributor = pseudonym(their_salt, my_contributor);
  }
}

void send_drafts(const DraftStore& other, const std::string& name, const std::string& own_salt,
                 DraftReceiver& receiver) {
  const std::string salt = other.salt();
  if (other.count({}) == 0) receiver.warn({name, 0, "is a database with no drafts, so it adds nothing"});
  other.select({})->scan([&](std::span<const Draft> drafts) {
    for (const Draft& draft : drafts) {
      FoundDraft found{.draft = draft, .path = name, .second_hand = true};
      if (salt != own_salt) relabel(found.draft, salt);
      receiver.take(std::move(found));
    }
  });
}

}  // namespace

void read_other_database(ByteStream& file, const std::string& own_salt, DraftReceiver& receiver) {
  std::optional<TemporaryCopy> copy;
  const fs::path path = is_plain_database(file.name()) ? fs::path(file.name()) : copy.emplace().write(file);
  try {
    send_drafts(DraftStore(path, DraftStore::Access::read_only), file.name(), own_salt, receiver);
  } catch (const InputError& error) {
    throw InputError(file.name(), 0, error.problem().reason);
  }
}

}  // namespace ninthpick
