// The files that this process has opened as input. open_file keeps the list, so that whatever writes a file
// can refuse to replace one of them, and no command has to name its inputs a second time.
#pragma once

#include <filesystem>
#include <optional>

namespace ninthpick {

/// Any thread may call these.
void record_file_read(const std::filesystem::path& path);
/// The name under which the file at `path` was read, whatever links or spellings part the two.
[[nodiscard]] std::optional<std::filesystem::path> name_read_under(const std::filesystem::path& path);

}  // namespace ninthpick
