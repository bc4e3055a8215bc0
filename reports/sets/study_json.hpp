// Trends and pairs as JSON. They share a file because the JSON library is slow to compile.
#pragma once

#include "reports/sets/pairs_report.hpp"
#include "reports/sets/trends_report.hpp"

namespace ninthpick {

[[nodiscard]] std::string trends_json(const Trends& trends, const StudyFrame& frame, Language language);
[[nodiscard]] std::string pairs_json(const CardPairs& found, const StudyFrame& frame, Language language);

}  // namespace ninthpick
