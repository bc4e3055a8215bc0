// Keeps a slip in -o from replacing an input or a database. Everything in app/platform/output_file.hpp asks
// it, so a command calls it only to fail before long work.
#pragma once

#include <filesystem>

namespace ninthpick {

/// Keeps the place of a database that the program uses, even while no file is there.
void reserve_for_database(const std::filesystem::path& path);

/// Throws UsageError if `output` is a file that open_file has opened, any SQLite database, a reserved place,
/// or the place of a database's journal. Links and other spellings make no difference.
void refuse_overwriting(const std::filesystem::path& output);

}  // namespace ninthpick
