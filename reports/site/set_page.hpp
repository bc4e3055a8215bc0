// A set's page on a site, and its table as a file.
#pragma once

#include "analysis/set_study.hpp"
#include "reports/site/frame.hpp"

namespace ninthpick {

[[nodiscard]] std::string set_page(const SetStudy& study, const SiteFrame& site);
/// What `rate --csv` prints.
[[nodiscard]] std::string set_csv(const SetStudy& study, const SiteFrame& site);

}  // namespace ninthpick
