// One card's page on a site.
#pragma once

#include "analysis/studies/set_study.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick {

/// `row` is the card's place among the rows of the study's table.
[[nodiscard]] std::string card_page(const SetStudy& study, std::size_t row, const SiteFrame& site);

}  // namespace ninthpick
