file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/* levels/*)
qt_add_resources(ravelin_model data PREFIX / FILES ${data})

qt_add_resources(ravelin_views theme PREFIX / FILES theme.qss)

set(legal ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/packaging/NOTICES.txt)
foreach(text IN LISTS legal)
    cmake_path(GET text FILENAME name)
    set_source_files_properties(${text} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(ravelin_views legal PREFIX /legal FILES ${legal})

file(GLOB sounds CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sounds/*)
qt_add_resources(ravelin_views sounds PREFIX / FILES ${sounds})

# A cell is 100 units in the drawings and 256 pixels in the pictures.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/*/*.svg)
foreach(drawing IN LISTS drawings)
    string(REGEX REPLACE "svg$" png picture ${CMAKE_CURRENT_BINARY_DIR}/${drawing})
    cmake_path(GET picture PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${RSVG_CONVERT} -z 2.56 -o ${picture} ${CMAKE_CURRENT_SOURCE_DIR}/${drawing})
    list(APPEND pictures ${picture})
endforeach()

qt_add_resources(ravelin_views art PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures}
    OPTIONS --no-compress)

# The command line cannot draw, so the tiles that it embeds in Tiled maps are made here.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/tiles)
set(left 0)
foreach(tile ground path buildable start end field mud water lava rock forest wall)
    set(picture ${CMAKE_CURRENT_BINARY_DIR}/tiles/${tile}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS art/tiles.svg VERBATIM
        COMMAND ${RSVG_CONVERT} -z 0.32 --page-width 32 --page-height 32 --left=${left}
            -o ${picture} ${CMAKE_CURRENT_SOURCE_DIR}/art/tiles.svg)
    list(APPEND tiles ${picture})
    math(EXPR left "${left} - 32")
endforeach()
qt_add_resources(ravelin_model tiles PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${tiles})
