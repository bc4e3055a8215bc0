// Fetching over HTTP and HTTPS. This is the program's only use of the network.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace ninthpick {

/// Gets each piece of the body, with the size of the whole, or 0 if the server has not said.
using BodyReceiver = std::function<void(std::string_view bytes, std::uint64_t total)>;

/// False if the server has no such file. Throws Error at any other failure, such as a body that is cut or
/// stalls, and passes on what `receive` throws.
[[nodiscard]] bool download(const std::string& url, const BodyReceiver& receive);

}  // namespace ninthpick
