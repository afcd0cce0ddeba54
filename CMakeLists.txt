cmake_minimum_required(VERSION 4.4)
project(Ravelin VERSION 0.2.0 DESCRIPTION "Tower defence with a map designer" LANGUAGES CXX)

# The newest MinGW cross compiler is one release behind.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
        AND NOT (MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15))
    message(FATAL_ERROR "Ravelin needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. CXX names another compiler.")
endif()

option(RAVELIN_TESTS "Build the tests and the benchmark" ON)
option(RAVELIN_FUZZ "Build the model for libFuzzer, which needs Clang" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Multimedia LinguistTools)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
include(GNUInstallDirs)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${RAVELIN_WERROR}>:-Werror>)
add_compile_definitions(RAVELIN_VERSION="${PROJECT_VERSION}" QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# Adds every source file in the given folders to a target. Each folder is compiled as one unit,
# because reading Qt's headers takes most of the time.
function(ravelin_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

enable_testing()
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(packaging)

if(RAVELIN_TESTS)
    add_subdirectory(tests)
endif()
