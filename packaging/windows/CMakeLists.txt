# The programs' icon and version information, and the NSIS installer.
enable_language(RC)
set(made ${CMAKE_CURRENT_BINARY_DIR})

find_program(ICOTOOL icotool REQUIRED)
ravelin_render_icons(pictures 16 24 32 48 64 256)
add_custom_command(OUTPUT ravelin.ico DEPENDS ${pictures} VERBATIM
    COMMAND ${ICOTOOL} --create -o ravelin.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png)

foreach(program ravelin ravelin-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    add_library(${program}-resources OBJECT ${made}/${program}.rc)
    set_source_files_properties(${made}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${made}/ravelin.ico;${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    target_link_libraries(${program} PRIVATE ${program}-resources)
endforeach()
target_sources(ravelin-cli PRIVATE ${PROJECT_SOURCE_DIR}/app/bundle/ConsoleText.cpp)

install(TARGETS ravelin ravelin-cli DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ../NOTICES.txt DESTINATION .)
# build-installer gathers the libraries, fonts and licences there.
install(DIRECTORY ${PROJECT_BINARY_DIR}/carried/ DESTINATION . OPTIONAL)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME ravelin-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Ravelin)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Ravelin)
set(CPACK_NSIS_PACKAGE_NAME Ravelin)
set(CPACK_NSIS_DISPLAY_NAME Ravelin)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${made}/ravelin.ico)
set(CPACK_NSIS_MUI_UNIICON ${made}/ravelin.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME ravelin.exe)
set(CPACK_NSIS_URL_INFO_ABOUT ${RAVELIN_HOMEPAGE})
configure_file(installer.nsh.in installer.nsh @ONLY)
set(CPACK_NSIS_DEFINES "!include \"${made}/installer.nsh\"")
set(CPACK_NSIS_CREATE_ICONS_EXTRA "!insertmacro AddShortcuts")
set(CPACK_NSIS_DELETE_ICONS_EXTRA "!insertmacro RemoveShortcuts")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro ForFileTypes Associate")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro ForFileTypes Dissociate")
include(CPack)
