add_library(ravelin_model STATIC)
ravelin_add_folders(ravelin_model base map rules level game bots history storage exchange workshop generator)
target_link_libraries(ravelin_model PUBLIC Qt6::Core PRIVATE Qt6::Concurrent ZLIB::ZLIB PkgConfig::zstd)
target_compile_options(ravelin_model PRIVATE $<$<BOOL:${RAVELIN_FUZZ}>:-fsanitize=fuzzer-no-link>)

add_library(ravelin_live STATIC)
ravelin_add_folders(ravelin_live live)
target_link_libraries(ravelin_live PUBLIC ravelin_model Qt6::Gui PRIVATE Qt6::Concurrent)
set_target_properties(ravelin_live PROPERTIES AUTOMOC ON)
