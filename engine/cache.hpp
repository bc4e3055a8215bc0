// The one cache. A result is kept in the database under a digest of its inputs and of the code that made it,
// so nothing is ever outdated: other drafts, another catalogue or another build only ask for another key.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <type_traits>

#include "core/support/sha256.hpp"
#include "db/drafts/store.hpp"

namespace cereal {

/// cereal's own wrappers are plain too, but stand for other values.
template <class Value>
inline constexpr bool is_wrapper = false;
template <class Inner>
inline constexpr bool is_wrapper<BinaryData<Inner>> = true;
template <class Inner>
inline constexpr bool is_wrapper<SizeTag<Inner>> = true;

/// Plain values go as their bytes, so that no list of their fields can fall behind. The code's digest covers
/// the compiler and the processor.
template <class Archive, class Value>
  requires(std::is_class_v<Value> && std::is_trivially_copyable_v<Value> && !is_wrapper<Value>)
void serialize(Archive& archive, Value& value) {
  archive(binary_data(static_cast<void*>(&value), sizeof value));
}

}  // namespace cereal

namespace ninthpick {

/// Of the sources that results are computed by, and of what compiled them. See cmake/Digest.cmake.
[[nodiscard]] std::string_view code_digest();

/// `name` tells the result from others of the same inputs. It is written as soon as it is computed.
template <class Compute, class Value = std::invoke_result_t<Compute>>
[[nodiscard]] Value cached(const DraftStore& store, const std::string& name, const std::string& inputs,
                           Compute compute) {
  const std::string key = sha256_hex(std::string(code_digest()) + name + inputs);
  Value value;
  if (auto bytes = store.cached(key)) {
    std::istringstream kept(std::move(*bytes));
    try {
      cereal::BinaryInputArchive{kept}(value);
      return value;
    } catch (const std::exception&) {
      value = {};  // The bytes were damaged, and are replaced.
    }
  }
  value = compute();
  std::ostringstream made;
  cereal::BinaryOutputArchive{made}(value);
  store.keep(key, made.view());
  return value;
}

}  // namespace ninthpick
