#include "app/server/body_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/support/limits.hpp"
#include "core/support/text.hpp"

namespace ninthpick::server {
namespace {

/// The bodies of all requests together.
constexpr std::size_t most_held_bytes = 256 * limits::megabyte;
constexpr std::size_t most_form_parts = 1000;

Refusal too_large(std::size_t most_bytes) {
  return {status::too_large,
          fmt::format("the upload is over the limit of {} MB; send fewer logs at a time, or zip them",
                      most_bytes / limits::megabyte)};
}

Refusal cut_short() {
  return {status::bad_request, "the body was cut short, too slow or badly framed; send it again"};
}

void check_body_headers(const Request& request, bool is_form, std::size_t most_bytes) {
  const std::string coding = to_lower(request.header("content-encoding"));
  if (!coding.empty() && coding != "identity" && (is_form || (coding != "gzip" && coding != "x-gzip"))) {
    throw Refusal(status::unsupported,
                  "this Content-Encoding is not taken; send the file itself as the body, plain or with gzip");
  }
  const std::string length = request.header("content-length");
  const std::string framing = request.header("transfer-encoding");
  if (framing.empty() ? !std::ranges::all_of(length, is_digit)
                      : !length.empty() || !equal_ignoring_case(framing, "chunked")) {
    throw Refusal(status::bad_request,
                  "the body's length is unclear; give one Content-Length, or send it chunked");
  }
  if (length.empty()) return;
  std::size_t bytes = 0;
  const bool fits = std::from_chars(length.data(), length.data() + length.size(), bytes).ec == std::errc{};
  if (!fits || bytes > most_bytes + (is_form ? limits::megabyte : 0)) throw too_large(most_bytes);
}

}  // namespace

std::vector<SentFile> BodyReader::read(const Request& request, bool is_form, std::size_t most_bytes,
                                       const Pump& pump) {
  check_body_headers(request, is_form, most_bytes);
  if (equal_ignoring_case(request.header("expect"), "100-continue") &&
      !link_.write("HTTP/1.1 100 Continue\r\n\r\n"))
    throw cut_short();
  std::vector<SentFile> files(is_form ? 0 : 1);
  bool crowded = false;
  const auto take = [&](const char* bytes, std::size_t size) {
    if (size > 0) link_.renew_allowance();
    held_ += size;
    crowded = (all_held_ += size) > most_held_bytes;
    if (crowded || held_ > most_bytes || files.empty()) return false;
    files.back().bytes.append(bytes, size);
    return true;
  };
  const auto begin_part = [&](const std::string& file_name) {
    files.push_back({file_name, {}});
    return files.size() <= most_form_parts;
  };
  link_.renew_allowance();
  read_whole_ = pump({begin_part, take});
  if (held_ > most_bytes) throw too_large(most_bytes);
  if (files.size() > most_form_parts)
    throw Refusal(status::too_large,
                  fmt::format("the form is over the limit of {} parts; send fewer", most_form_parts));
  if (crowded)
    throw Refusal(status::too_many, "too many uploads are under way; try again in a moment",
                  {{"Retry-After", "5"}});
  if (!read_whole_) throw cut_short();
  // Beside a file, a form's other fields are not logs.
  const auto unnamed = [](const SentFile& file) { return file.name.empty(); };
  if (!std::ranges::all_of(files, unnamed)) std::erase_if(files, unnamed);
  return files;
}

}  // namespace ninthpick::server
