# Run by CPack on the staged tree: what differs between the .deb and the .rpm.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB)
    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    file(MAKE_DIRECTORY ${share}/lintian/overrides)
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/ravelin)
elseif(CPACK_GENERATOR STREQUAL RPM)
    file(REMOVE ${share}/doc/ravelin/changelog.gz)
endif()
