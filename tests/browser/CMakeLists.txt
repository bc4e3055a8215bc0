# The pages in Chromium. These tests need `npm ci`, which tools/test runs.
find_program(NODE NAMES node nodejs)
if(NOT NODE)
  # Left to be found when the tests run, so that they fail aloud and the build does not.
  set(NODE node)
endif()

add_executable(write_replays write_replays.cpp ../reports/replay_fixture.cpp)
target_link_libraries(write_replays PRIVATE ninthpick_app)

add_test(NAME browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/replay.test.js)
set_tests_properties(browser PROPERTIES ENVIRONMENT WRITE_REPLAYS=$<TARGET_FILE:write_replays>)

add_test(NAME browser_real COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/real_replay.test.js)
set_tests_properties(browser_real PROPERTIES LABELS real SKIP_RETURN_CODE 77 ENVIRONMENT
                     "NINTHPICK=$<TARGET_FILE:ninthpick>;NINTHPICK_SHARED=${NINTHPICK_SHARED}")

add_test(NAME browser_deck COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/deck.test.js)
set_tests_properties(browser_deck PROPERTIES ENVIRONMENT NINTHPICK=$<TARGET_FILE:ninthpick>)
