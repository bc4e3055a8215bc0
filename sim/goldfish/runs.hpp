// Many games on many threads, with the same result on any number of them. Game i draws from Random(seed, i).
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <ranges>
#include <vector>

#include "core/support/parallel.hpp"

namespace ninthpick {

/// Adds up totals with +=, and lists of totals, of equal length, item by item.
template <class Totals>
void add_each(Totals& sums, const Totals& more) {
  if constexpr (std::ranges::range<Totals>) {
    for (std::size_t item = 0; item < sums.size(); ++item) add_each(sums[item], more[item]);
  } else {
    sums += more;
  }
}

struct RunOptions {
  std::uint64_t seed = 1;
  std::uint64_t games = 0;
  unsigned threads = 0;
  /// Told how many more games have finished, from any thread. False stops the run early. Optional.
  std::function<bool(std::uint64_t)> go_on;
};

template <class Totals>
struct RunResult {
  Totals totals;
  std::uint64_t games = 0;  ///< Fewer than were asked for if the run was stopped: the first so many.
};

/// `play(first, end)` plays those games and returns their totals, which are added up in order by add_each.
/// `chunk` is fixed by the caller, and should take some milliseconds.
template <class Play, class Totals = std::invoke_result_t<Play, std::uint64_t, std::uint64_t>>
[[nodiscard]] RunResult<Totals> run_games(const RunOptions& options, std::uint64_t chunk, Play play) {
  constexpr std::uint64_t chunks_at_once = 1024;
  RunResult<Totals> result;
  std::atomic<bool> stopped = false;
  while (result.games < options.games && !stopped) {
    const std::uint64_t start = result.games;
    const auto end_of = [&](std::uint64_t index) {
      return std::min(options.games, start + (index + 1) * chunk);
    };
    std::vector<std::optional<Totals>> parts(
        std::min(chunks_at_once, (options.games - start + chunk - 1) / chunk));
    parallel_for(parts.size(), options.threads, [&](std::size_t index) {
      if (stopped && index > 0) return;
      const std::uint64_t first = start + index * chunk;
      parts[index] = play(first, end_of(index));
      if (options.go_on && !options.go_on(end_of(index) - first)) stopped = true;
    });
    for (std::size_t index = 0; index < parts.size() && parts[index]; ++index) {
      if (result.games == 0) {
        result.totals = std::move(*parts[index]);
      } else {
        add_each(result.totals, *parts[index]);
      }
      result.games = end_of(index);
    }
  }
  return result;
}

}  // namespace ninthpick
