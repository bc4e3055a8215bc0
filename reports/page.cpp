#include "reports/page.hpp"

#include <kainjow/mustache.hpp>

#include <stdexcept>

#include "reports/page_files.hpp"

namespace ninthpick {
namespace {

namespace mustache = kainjow::mustache;

/// With no "<" left, nothing in the data can end its element or open a comment.
std::string json_for_html(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (const char c : json) {
    if (c == '<') {
      safe += "\\u003c";
    } else {
      safe += c;
    }
  }
  return safe;
}

}  // namespace

std::string render_page(const Page& page) {
  const std::string stem = page.name + "/" + page.name;
  mustache::data values;
  values.set("language", page.language == Language::japanese ? "ja" : "en");
  values.set("title", page.title);
  values.set("credits_17lands", page.credits_17lands);
  values.set("invented", page.invented);
  values.set("body", mustache::partial([&] { return std::string(page_file(stem + ".mustache")); }));
  values.set("style", bundle_page_file(stem + ".css"));
  values.set("script", bundle_page_file(stem + ".js"));
  values.set("json", json_for_html(page.json));

  mustache::mustache document{std::string(page_file("shared/page.mustache"))};
  std::string html = document.render(values);
  if (!document.is_valid()) throw std::logic_error(stem + ".mustache: " + document.error_message());
  return html;
}

}  // namespace ninthpick
