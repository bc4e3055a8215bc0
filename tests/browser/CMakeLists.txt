# The pages in Chromium. These tests need `npm ci`, which tools/test runs.
find_program(NODE NAMES node nodejs)
if(NOT NODE)
  # Left to be found when the tests run, so that they fail aloud and the build does not.
  set(NODE node)
endif()

add_executable(write_replays write_replays.cpp ../reports/pages/replay_fixture.cpp)
target_link_libraries(write_replays PRIVATE ninthpick_app)

# One test for each file. Those whose names start with real_ read the folder of real data.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME browser/${name} COMMAND ${NODE} ${script})
  set(environment NINTHPICK=$<TARGET_FILE:ninthpick> WRITE_REPLAYS=$<TARGET_FILE:write_replays>)
  if(name MATCHES "^real_")
    list(APPEND environment NINTHPICK_SHARED=${NINTHPICK_SHARED})
    set_tests_properties(browser/${name} PROPERTIES LABELS real SKIP_RETURN_CODE 77)
  endif()
  set_tests_properties(browser/${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
