# The installed tree on Linux, and its .deb and .rpm.
if(RAVELIN_PACKAGE)
    # Distributions have an older C++ library than our compiler's. Ours stays hidden from their Qt.
    foreach(program ravelin ravelin-cli)
        target_link_options(${program} PRIVATE -static-libstdc++
            LINKER:--exclude-libs,libstdc++.a,--as-needed,-z,relro,-z,now)
    endforeach()
endif()

install(TARGETS ravelin ravelin-cli)

set(data ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/ravelin)

string(TIMESTAMP day %Y-%m-%d UTC)
string(TIMESTAMP mail_date "%a, %d %b %Y 00:00:00 +0000" UTC)
if(RAVELIN_HOMEPAGE)
    set(homepage "<url type=\"homepage\">${RAVELIN_HOMEPAGE}</url>")
endif()
configure_file(metainfo.xml.in org.example.ravelin.metainfo.xml @ONLY)
install(FILES ${made}/org.example.ravelin.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ravelin.desktop DESTINATION ${data}/applications)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME ravelin.xml)

set(sizes 32 48 64 128 256)
ravelin_render_icons(pictures ${sizes})
add_custom_target(ravelin_icons DEPENDS ${pictures})
add_dependencies(ravelin ravelin_icons)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size IN LISTS sizes)
    install(FILES ${made}/${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME ravelin.png)
endforeach()

install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ravelin-cli)
install(FILES completion.fish DESTINATION ${data}/fish/vendor_completions.d RENAME ravelin-cli.fish)
install(FILES completion.zsh DESTINATION ${data}/zsh/site-functions RENAME _ravelin-cli)

# The man pages take their options from the programs, so they are written once those exist.
configure_file(changelog.in changelog @ONLY)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY [[${made}]]
    COMMAND [[${CMAKE_CURRENT_SOURCE_DIR}/write-documents]] [[$<TARGET_FILE_DIR:ravelin>]])")
install(FILES ${made}/ravelin.6.gz ${made}/ravelin-cli.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/copyright ${made}/changelog.gz ${made}/NEWS.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})

add_test(NAME Completion COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-completion $<TARGET_FILE_DIR:ravelin-cli>)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/adapt.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")

set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_COMPRESSION_TYPE xz)
set(CPACK_RPM_PACKAGE_LICENSE MIT)
set(CPACK_RPM_PACKAGE_GROUP Amusements/Games)
set(CPACK_RPM_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RPM_PACKAGE_RECOMMENDS "rsms-inter-fonts, qt6-qttranslations, qt6-qtwayland, font(:lang=zh-cn)")
# These folders belong to other packages.
set(others applications bash-completion bash-completion/completions fish fish/vendor_completions.d
    icons icons/hicolor man man/man6 metainfo mime mime/packages zsh zsh/site-functions)
foreach(size IN LISTS sizes)
    list(APPEND others icons/hicolor/${size}x${size} icons/hicolor/${size}x${size}/apps)
endforeach()
list(APPEND others icons/hicolor/scalable icons/hicolor/scalable/apps)
list(TRANSFORM others PREPEND /usr/share/ OUTPUT_VARIABLE CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION)
set(CPACK_PACKAGE_RELOCATABLE OFF)
include(CPack)
