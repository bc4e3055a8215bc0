# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/ninthpick.1)
add_custom_command(TARGET ninthpick POST_BUILD COMMAND ninthpick help --man > ${man_page} BYPRODUCTS ${man_page})

install(TARGETS ninthpick)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES packaging/completion/ninthpick.bash DESTINATION ${data}/bash-completion/completions RENAME ninthpick)
install(FILES packaging/completion/ninthpick.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks in one folder for packages' completions, and in another for those under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES packaging/completion/_ninthpick DESTINATION ${data}/zsh/${folder})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ninthpick contributors")
set(CPACK_PACKAGE_DESCRIPTION "Imports logs of MTGO, Arena, Draftmancer and 17Lands, rates the cards,
publishes replays as web pages, and simulates the drafted decks.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
include(CPack)
