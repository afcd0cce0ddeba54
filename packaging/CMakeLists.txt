# What is installed, and the settings that every package shares. Each platform's folder has the rest.
option(RAVELIN_PACKAGE "Link the programs so that they run on other machines" OFF)
set(RAVELIN_HOMEPAGE "" CACHE STRING "The address that packages give for the project")

set(icon ${PROJECT_SOURCE_DIR}/resources/art/icons/ravelin.svg)

# Renders the icon at the given sizes, as SIZE.png in the current build folder.
function(ravelin_render_icons list)
    foreach(size IN LISTS ARGN)
        set(picture ${CMAKE_CURRENT_BINARY_DIR}/${size}.png)
        add_custom_command(OUTPUT ${picture} DEPENDS ${icon} VERBATIM
            COMMAND ${RSVG_CONVERT} -w ${size} -o ${picture} ${icon})
        list(APPEND ${list} ${picture})
    endforeach()
    return(PROPAGATE ${list})
endfunction()

target_sources(ravelin PRIVATE ${PROJECT_SOURCE_DIR}/app/bundle/CarriedFonts.cpp)

set(CPACK_PACKAGE_NAME Ravelin)
set(CPACK_PACKAGE_VENDOR "The Ravelin project")
set(CPACK_PACKAGE_CONTACT "The Ravelin project <ravelin@example.org>")
set(CPACK_PACKAGE_HOMEPAGE_URL ${RAVELIN_HOMEPAGE})
set(CPACK_PACKAGE_DESCRIPTION "\
Hold a road, wall a meadow into a maze, guard a town or besiege a rival
castle, through a campaign of 24 levels. Paint your own levels or bring them
from a spreadsheet or Tiled, rewind a game to any moment, and let bots tell
you whether your level can be won.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/cpack)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    add_subdirectory(windows)
elseif(APPLE)
    add_subdirectory(macos)
else()
    add_subdirectory(linux)
endif()
