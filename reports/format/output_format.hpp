// The shapes in which a result can be printed.
#pragma once

#include <cstdint>

#include "core/cards/card.hpp"

namespace ninthpick {

enum class OutputFormat : std::uint8_t { table, json, csv, markdown };

struct OutputStyle {
  OutputFormat format = OutputFormat::table;
  Language language = Language::english;
  bool color = false;  ///< Whether a table may use terminal colours.
};

}  // namespace ninthpick
