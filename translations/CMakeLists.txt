# English has a file of its own for its plurals. The `update_translations` target refreshes them all.
file(GLOB languages CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/model/*.cpp ${PROJECT_SOURCE_DIR}/model/*.h
    ${PROJECT_SOURCE_DIR}/views/*.cpp ${PROJECT_SOURCE_DIR}/views/*.h
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h)

qt_add_translations(ravelin_views TS_FILES ${languages} SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS -locations none -no-obsolete -pluralonly)
