install(TARGETS ravelin ravelin-cli BUNDLE DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

if(UNIX AND NOT APPLE)
    install(FILES ravelin.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/art/icons/ravelin.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
