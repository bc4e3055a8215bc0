# ninthpick_layer(FOLDER <link arguments>) makes the library ninthpick_FOLDER from the sources under FOLDER.
function(ninthpick_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/app/main.cpp)
  add_library(ninthpick_${folder} STATIC ${sources})
  target_include_directories(ninthpick_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(ninthpick_${folder} ${ARGN})
endfunction()
