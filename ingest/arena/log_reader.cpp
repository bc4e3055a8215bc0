#include "ingest/arena/log_reader.hpp"

#include <utility>
#include <vector>

#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/arena/growing_log.hpp"
#include "ingest/has_any.hpp"

namespace ninthpick {

bool looks_like_arena_log(std::string_view start) {
  return has_any(start, {"[UnityCrossThreadLogger]", "DETAILED LOGS: ", "Initialize engine version",
                         "Mono path[0]", "[UnityMemory]", "MTGA_Data", "Draft.Notify {", R"(\"DraftPack\")"});
}

bool becomes_arena_log(ByteStream& file) {
  constexpr std::size_t enough_to_tell_binary = 4096;
  return file.peek(enough_to_tell_binary).find('\0') == std::string_view::npos &&
         looks_like_arena_log(file.peek(limits::text_file_bytes));
}

void read_arena_log(ByteStream& file, const CardLookup& cards, DraftReceiver& receiver) {
  constexpr std::size_t step = 65536;
  arena::GrowingLog log(file.name());
  std::vector<char> buffer(step);
  for (std::size_t count = file.read(buffer); count > 0; count = file.read(buffer)) {
    log.add({buffer.data(), count});
    log.send_warnings(receiver);
  }
  log.end();
  log.send_news(cards, receiver);
  if (auto reason = log.why_empty())
    receiver.warn({file.name(), 0, std::move(*reason), kinds::no_arena_draft});
}

}  // namespace ninthpick
