find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_compile_definitions(RAVELIN_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(ravelin_fixtures STATIC)
ravelin_add_folders(ravelin_fixtures fixtures)
target_link_libraries(ravelin_fixtures PUBLIC ravelin_window)

# One binary holds every suite, which keeps the build short. Each suite is a test of its own.
add_executable(ravelin-tests)
ravelin_add_folders(ravelin-tests runner model views app)
target_link_libraries(ravelin-tests PRIVATE ravelin_fixtures Qt6::Test rapidcheck ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(ravelin-tests PRIVATE RAVELIN_CLI="$<TARGET_FILE:ravelin-cli>")
# Tests are run once, so the time to compile them matters more than the time to run them.
target_compile_options(ravelin-tests PRIVATE -O0)
set_target_properties(ravelin-tests PROPERTIES AUTOMOC ON)
add_dependencies(ravelin-tests ravelin-cli)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    add_test(NAME ${suite} COMMAND ravelin-tests ${suite})
    # An odd quote in a raw string hides every test after it from moc, and the rest would pass.
    set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed, 0 skipped")
endforeach()
foreach(scale 1.5 2)
    add_test(NAME BoardTest@${scale} COMMAND ravelin-tests BoardTest)
    set_tests_properties(BoardTest@${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

# Neither program imports anything that could open a connection.
if(LINUX)
    add_test(NAME NoNetwork COMMAND ${CMAKE_NM} --dynamic --undefined-only --demangle
        $<TARGET_FILE:ravelin> $<TARGET_FILE:ravelin-cli>)
    set_tests_properties(NoNetwork PROPERTIES PASS_REGULAR_EXPRESSION QSaveFile FAIL_REGULAR_EXPRESSION
        "Q[A-Za-z]+Socket:|QNetwork|QTcp|QHost|QDns|QProcess|QMediaPlayer|U (socket|connect|sendto|getaddrinfo)@")
endif()

# Apart from the suites, so that it is quick to build with the sanitizers.
add_executable(ravelin-monkey)
ravelin_add_folders(ravelin-monkey monkey)
target_link_libraries(ravelin-monkey PRIVATE ravelin_fixtures Qt6::Test)
target_compile_options(ravelin-monkey PRIVATE -O0)
add_test(NAME Monkey COMMAND ravelin-monkey 1200)

add_executable(ravelin-bench)
ravelin_add_folders(ravelin-bench bench)
target_link_libraries(ravelin-bench PRIVATE ravelin_fixtures benchmark::benchmark)
add_dependencies(ravelin-bench ravelin ravelin-cli)

if(RAVELIN_FUZZ)
    add_executable(ravelin-fuzz)
    ravelin_add_folders(ravelin-fuzz fuzz)
    target_link_libraries(ravelin-fuzz PRIVATE ravelin_fixtures PkgConfig::zstd)
    target_link_options(ravelin-fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_executable(ravelin-screenshots)
ravelin_add_folders(ravelin-screenshots screenshots)
target_link_libraries(ravelin-screenshots PRIVATE ravelin_fixtures Qt6::Test)
