// The pages that lead to the others: a site's index, a set's list of drafts, and the page on the method.
#pragma once

#include <span>

#include "analysis/studies/published_set.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick {

[[nodiscard]] std::string index_page(std::span<const PublishedSet> sets, const SiteFrame& site);
[[nodiscard]] std::string method_page(std::span<const PublishedSet> sets, const SiteFrame& site);
[[nodiscard]] std::string drafts_page(const PublishedSet& set, const SiteFrame& site);

}  // namespace ninthpick
