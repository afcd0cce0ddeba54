# The window is a library, so that the tests drive the one that players get.
add_library(ravelin_window STATIC)
ravelin_add_folders(ravelin_window window)
target_link_libraries(ravelin_window PUBLIC ravelin_views)
set_target_properties(ravelin_window PROPERTIES AUTOMOC ON)

add_executable(ravelin WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(ravelin PRIVATE ravelin_window)

add_executable(ravelin-cli)
ravelin_add_folders(ravelin-cli cli)
target_link_libraries(ravelin-cli PRIVATE ravelin_model)
