add_library(ravelin_views STATIC)
ravelin_add_folders(ravelin_views audio theme terrain board settings play menus tools designer)
target_link_libraries(ravelin_views PUBLIC ravelin_live Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Multimedia)
set_target_properties(ravelin_views PROPERTIES AUTOMOC ON)
