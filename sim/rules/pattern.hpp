// A regular expression, with RE2 kept out of the files that use one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace ninthpick::rules {

/// Works on bytes. Make each a local static, so that only those that a deck needs are compiled.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern();

  [[nodiscard]] bool in(std::string_view text) const;
  /// The first match, then each of its groups; one that took no part is empty.
  [[nodiscard]] std::optional<std::vector<std::string>> find(std::string_view text) const;
  void replace_all(std::string& text, const std::string& replacement) const;

 private:
  std::unique_ptr<re2::RE2> compiled_;
};

}  // namespace ninthpick::rules
