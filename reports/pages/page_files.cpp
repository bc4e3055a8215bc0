#include "reports/pages/page_files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::string_view export_keyword = "export ";

bool is_import(std::string_view line) {
  return line.starts_with("import ") || line.starts_with("@import ");
}

std::string imported_path(std::string_view importer, std::string_view line) {
  const auto parts = split(line, '"');
  if (parts.size() != 3) {
    throw std::logic_error(std::string(importer) + ": an import must be one line with a path in quotes");
  }
  return (std::filesystem::path(importer).parent_path() / parts[1]).lexically_normal().generic_string();
}

void append_file(const std::string& path, std::set<std::string>& seen, std::string& bundle) {
  if (!seen.insert(path).second) return;
  for (std::string_view line : split(page_file(path), '\n')) {
    if (is_import(line)) {
      append_file(imported_path(path, line), seen, bundle);
      continue;
    }
    if (line.starts_with(export_keyword)) line.remove_prefix(export_keyword.size());
    bundle.append(line).push_back('\n');
  }
}

}  // namespace

std::string_view page_file(std::string_view path) {
  const auto files = page_files();
  const auto found = std::ranges::find(files, path, &PageFile::path);
  if (found == files.end()) throw std::logic_error("reports/web has no file " + std::string(path));
  return found->bytes;
}

std::string bundle_page_file(std::string_view path) {
  std::set<std::string> seen;
  std::string bundle;
  append_file(std::string(path), seen, bundle);
  // As in a module, the script is strict and its names are its own.
  return path.ends_with(".js") ? "'use strict';{\n" + bundle + "}\n" : bundle;
}

}  // namespace ninthpick
