#include "reports/pages/site/server_pages.hpp"

#include "reports/cards/card_json.hpp"
#include "reports/pages/page.hpp"
#include "reports/pages/site/paths.hpp"

namespace ninthpick {

std::string upload_page(const SiteFrame& site, const UploadTerms& terms) {
  const bool japanese = site.language == Language::japanese;
  return render_page(
      {.name = "upload",
       .title = japanese ? "ドラフトを追加" : "Add a draft",
       .json = page_json_text({{"needsToken", terms.needs_token}, {"mostBytes", terms.most_bytes}}),
       .language = site.language,
       .description = japanese ? "ドラフトのログから、共有できるリプレイを作ります。"
                               : "Drop a draft log and get a replay to share.",
       .site = &site,
       .path = std::string(site_paths::upload)});
}

std::string delete_page(const SiteFrame& site) {
  return render_page({.name = "delete",
                      .title = site.language == Language::japanese ? "ドラフトを削除" : "Delete a draft",
                      .json = "{}",
                      .language = site.language,
                      .site = &site,
                      .path = std::string(site_paths::delete_form)});
}

std::string message_page(const SiteFrame& site, int status, std::string_view text, std::string_view path) {
  // An address that failed is no page's canonical one.
  SiteFrame frame = site;
  frame.base_url.clear();
  return render_page({.name = "message",
                      .title = std::to_string(status),
                      .json = page_json_text({{"status", status}, {"text", text}}),
                      .language = site.language,
                      .site = &frame,
                      .path = std::string(path)});
}

}  // namespace ninthpick
