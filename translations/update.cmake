# Brings every *.ts file here up to date with the sources, the rule sets and the levels. With CHECK
# it works on copies, and fails if any message is unfinished.
cmake_minimum_required(VERSION 4.4)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# lupdate reads no JSON, so the names and descriptions are written out as C++ for it.
file(GLOB data ${root}/resources/rules/* ${root}/resources/levels/*)
file(WRITE ${WORK}/data.cpp "")
foreach(file IN LISTS data)
    file(READ ${file} text)
    string(REPLACE ";" "\\073" text "${text}")
    string(REGEX MATCHALL [["(name|description)": *"([^"\]|\\.)+"]] fields "${text}")
    foreach(field IN LISTS fields)
        string(REGEX REPLACE [[^"[a-z]+": *]] "" literal "${field}")
        file(APPEND ${WORK}/data.cpp "QT_TRANSLATE_NOOP(\"data\", ${literal})\n")
    endforeach()
endforeach()

set(folder ${CMAKE_CURRENT_LIST_DIR})
if(CHECK)
    set(folder ${WORK}/check)
    file(REMOVE_RECURSE ${folder})
    file(COPY ${CMAKE_CURRENT_LIST_DIR}/ DESTINATION ${folder})
endif()
file(GLOB languages ${folder}/*.ts)
set(english ${folder}/ravelin_en.ts)
list(REMOVE_ITEM languages ${english})

# The command line speaks English only, since scripts read it.
set(lupdate ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext
    -I ${root} ${root}/model ${root}/views ${root}/app/window ${WORK}/data.cpp)
execute_process(COMMAND ${lupdate} -ts ${languages} ERROR_VARIABLE doubts COMMAND_ERROR_IS_FATAL ANY)
# A message that lupdate files under the wrong class is never found by the program.
if(doubts MATCHES "Qualifying with unknown|lacks Q_OBJECT|without context")
    message(SEND_ERROR "${doubts}")
endif()
# English needs only its plurals.
execute_process(COMMAND ${lupdate} -pluralonly -ts ${english} COMMAND_ERROR_IS_FATAL ANY)

if(CHECK)
    foreach(file IN LISTS languages english)
        file(STRINGS ${file} unfinished REGEX [[type="unfinished"]])
        if(unfinished)
            list(LENGTH unfinished count)
            cmake_path(GET file FILENAME name)
            message(SEND_ERROR "${name}: ${count} unfinished; build update_translations and fill them in")
        endif()
    endforeach()
endif()
