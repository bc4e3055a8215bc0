// Nine tenths of a 17Lands file is runs of cells such as "0,0,1,0,0,". Where every cell is one digit, a
// cell's place follows from its offset, so vector instructions can check and search 32 cells at a time.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ninthpick::seventeen_lands {

inline constexpr std::size_t cells_per_word = 32;

/// Whether the 2 × `cells` bytes at `text` are each a digit and `delimiter`. If so, bit i % 32 of
/// nonzero[i / 32] says whether cell i is not "0", and the last word's spare bits are clear.
using DigitRunScanner = bool (*)(const char* text, std::size_t cells, char delimiter, std::uint32_t* nonzero);

bool scan_digit_run_portably(const char* text, std::size_t cells, char delimiter, std::uint32_t* nonzero);

/// The fastest that this processor can run.
[[nodiscard]] DigitRunScanner digit_run_scanner();

}  // namespace ninthpick::seventeen_lands
