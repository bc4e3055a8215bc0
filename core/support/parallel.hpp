// A parallel loop. Callers keep a result for each index and add them up in order, so that the number of
// threads changes nothing.
#pragma once

#include <cstddef>
#include <functional>

namespace ninthpick {

/// `requested`, or the number of cores if that is 0.
[[nodiscard]] unsigned thread_count(unsigned requested = 0);

/// Calls body(0) to body(count - 1), started in order. The first exception stops the loop and is rethrown.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& body);

}  // namespace ninthpick
