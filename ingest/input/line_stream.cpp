#include "ingest/input/line_stream.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t line_buffer_bytes = 65536;

}  // namespace

LineStream::LineStream(ByteStream& input, std::size_t longest)
    : input_(input), longest_(longest), buffer_(line_buffer_bytes) {}

std::optional<StreamedLine> LineStream::next() {
  line_.clear();
  std::size_t length = 0;
  bool ended = false;
  while (!ended) {
    if (unread_.empty()) unread_ = {buffer_.data(), input_.read(buffer_)};
    if (unread_.empty()) break;
    const std::string_view part = unread_.substr(0, unread_.find('\n'));
    ended = part.size() < unread_.size();
    line_.append(part.substr(0, longest_ - line_.size()));
    length += part.size();
    unread_.remove_prefix(part.size() + (ended ? 1 : 0));
  }
  if (!ended && length == 0) return std::nullopt;
  if (line_.ends_with('\r')) line_.pop_back();
  return StreamedLine{.text = line_, .number = ++number_, .shortened = length > longest_};
}

}  // namespace ninthpick
