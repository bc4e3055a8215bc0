# Benchmarks are timed, so they are no CTest tests: tools/bench runs them.
find_package(benchmark REQUIRED)

string(REPLACE "-O0" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
ninthpick_sources(sources tests/bench)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark)
add_dependencies(benchmarks ninthpick)
