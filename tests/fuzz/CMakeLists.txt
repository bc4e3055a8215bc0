add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC ninthpick_ingest ninthpick_db ninthpick_analysis)
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)

add_executable(fuzz_tests seeds_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets test_support)
add_dependencies(cpp_tests fuzz_tests)
add_test(NAME fuzz/seeds COMMAND fuzz_tests)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  # The linker may keep these copies of the standard library's templates for the parsers too.
  target_compile_options(fuzz_targets PRIVATE -O1)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
