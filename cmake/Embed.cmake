# Compiles the files under reports/web/ into ninthpick_reports, behind reports/pages/page_files.hpp.
# The build runs this same file as a script whenever one of them changes.

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
  set(entries "")
  foreach(name IN LISTS names)
    # One string literal compiles far sooner than an array with a number for each byte.
    file(READ ${FOLDER}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND entries "    {\"${name}\", \"${bytes}\"sv},\n")
  endforeach()
  file(WRITE ${OUTPUT}
       "// Made by cmake/Embed.cmake.\n#include \"reports/pages/page_files.hpp\"\n\n"
       "std::span<const ninthpick::PageFile> ninthpick::page_files() {\n"
       "  using namespace std::string_view_literals;\n"
       "  static constexpr PageFile files[] = {\n${entries}  };\n  return files;\n}\n")
  return()
endif()

find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(ninthpick_reports SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

set(web_folder ${PROJECT_SOURCE_DIR}/reports/web)
set(web_source ${PROJECT_BINARY_DIR}/generated/page_files.cpp)
set(web_list ${PROJECT_BINARY_DIR}/generated/page_files.txt)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${web_folder}/*)
# The list is a dependency too, so that removing a file is noticed.
file(CONFIGURE OUTPUT ${web_list} CONTENT "${web_files}")
add_custom_command(
  OUTPUT ${web_source}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${web_folder} -DOUTPUT=${web_source} -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS ${web_files} ${web_list} ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Embedding reports/web"
  VERBATIM)
target_sources(ninthpick_reports PRIVATE ${web_source})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_property(SOURCE ${web_source} PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
endif()
