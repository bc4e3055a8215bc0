# The system's libraries. Nothing is vendored; tools/packages.txt names their Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED) # CURLOPT_PROTOCOLS_STR
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt 8 REQUIRED) # fmt::runtime
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # <fmt/core.h> compiles sooner than <fmt/format.h> where it can, but from 12 on has fmt::format only if asked.
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(Iconv REQUIRED)
find_package(LibArchive 3.3.3 REQUIRED) # zstd
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto) # EVP_MD_fetch
find_package(pugixml REQUIRED)
find_package(SQLite3 3.35 REQUIRED) # ON CONFLICT DO UPDATE with no target
if(NOT TARGET SQLite3::SQLite3)
  # CMake's older name for it.
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet>=0.0.7)
find_package(ZLIB REQUIRED)

# ISA-L inflates gzip several times as fast as zlib, which stands in where it is missing.
option(NINTHPICK_USE_ISAL "Inflate gzip with ISA-L where it is installed" ON)
add_library(ninthpick_inflate INTERFACE)
if(NINTHPICK_USE_ISAL)
  pkg_check_modules(ISAL IMPORTED_TARGET libisal)
endif()
if(NINTHPICK_USE_ISAL AND ISAL_FOUND)
  target_link_libraries(ninthpick_inflate INTERFACE PkgConfig::ISAL)
  target_compile_definitions(ninthpick_inflate INTERFACE NINTHPICK_HAVE_ISAL)
else()
  target_link_libraries(ninthpick_inflate INTERFACE ZLIB::ZLIB)
endif()

if(BUILD_TESTING)
  # The server's client, and the mock of the card data's host.
  pkg_check_modules(HTTPLIB IMPORTED_TARGET cpp-httplib)
  if(HTTPLIB_FOUND)
    add_library(httplib::httplib ALIAS PkgConfig::HTTPLIB)
  else()
    find_package(httplib REQUIRED COMPONENTS ZLIB)
  endif()
endif()
