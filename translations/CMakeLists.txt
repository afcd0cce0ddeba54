file(GLOB languages CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(ravelin_views TS_FILES ${languages} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(ravelin_views translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

set(update ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DWORK=${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(update_translations VERBATIM
    COMMAND ${update} -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)
add_test(NAME TranslationsAreFinished
    COMMAND ${update} -DCHECK=ON -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)
