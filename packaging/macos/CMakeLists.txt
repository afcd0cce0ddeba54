# The bundle, with Qt and ravelin-cli inside it, and its disk image.
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(resources ravelin.app/Contents/Resources)

ravelin_render_icons(pictures 16 32 64 128 256 512 1024)
set(copies)
foreach(size 16 32 128 256 512)
    math(EXPR double "${size} * 2")
    list(APPEND copies
        COMMAND ${CMAKE_COMMAND} -E copy ${size}.png ravelin.iconset/icon_${size}x${size}.png
        COMMAND ${CMAKE_COMMAND} -E copy ${double}.png ravelin.iconset/icon_${size}x${size}@2x.png)
endforeach()
add_custom_command(OUTPUT ravelin.icns DEPENDS ${pictures} VERBATIM
    ${copies} COMMAND iconutil --convert icns ravelin.iconset)
add_custom_target(ravelin_icons DEPENDS ravelin.icns)
add_dependencies(ravelin ravelin_icons)

configure_file(Info.plist.in Info.plist @ONLY)
set_target_properties(ravelin PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${made}/Info.plist)

install(TARGETS ravelin BUNDLE DESTINATION .)
install(TARGETS ravelin-cli DESTINATION ravelin.app/Contents/MacOS)
install(FILES ${made}/ravelin.icns ${PROJECT_SOURCE_DIR}/LICENSE ../NOTICES.txt DESTINATION ${resources})

if(RAVELIN_PACKAGE)
    # Arm Macs run nothing without a signature, and "-" makes one that names nobody.
    install(CODE "
        set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/ravelin.app\")
        execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[$<TARGET_FILE:Qt6::macdeployqt>]] \${bundle}
            -executable=\${bundle}/Contents/MacOS/ravelin-cli -codesign=-)")
endif()

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME ravelin-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Ravelin)
set(CPACK_DMG_FORMAT UDBZ)
include(CPack)
