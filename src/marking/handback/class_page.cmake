# Joins the class page's script and styles into the one literal that class_page.cpp includes. The
# build includes this file, and then runs it.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    find_program(NIMWALK_ESBUILD esbuild REQUIRED)
    set(web ${PROJECT_SOURCE_DIR}/web)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/review_page.inc)
    file(GLOB parts CONFIGURE_DEPENDS ${web}/src/review/*)
    add_custom_command(OUTPUT ${page} DEPENDS ${parts} ${web}/src/shell/dom.ts ${web}/styles/theme.css
        COMMAND ${CMAKE_COMMAND} -DESBUILD=${NIMWALK_ESBUILD} -DFOLDER=${web}/src/review
                -DPAGE=${page} -P ${CMAKE_CURRENT_LIST_FILE} VERBATIM)
    add_custom_target(class_page DEPENDS ${page})
    add_dependencies(nimwalk_marking class_page)
    return()
endif()

set(bundle ${ESBUILD} --bundle --minify --target=es2022 --log-level=error)
execute_process(COMMAND ${bundle} ${FOLDER}/main.ts OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${bundle} ${FOLDER}/review.css OUTPUT_VARIABLE style COMMAND_ERROR_IS_FATAL ANY)
string(SHA256 hash "${script}")
string(TOUPPER ${hash} hash)
execute_process(COMMAND printf ${hash} COMMAND basenc --base16 -d COMMAND base64 -w0
    OUTPUT_VARIABLE hash COMMAND_ERROR_IS_FATAL ANY)
file(READ ${FOLDER}/review.html html)
string(CONFIGURE "${html}" html @ONLY)
file(WRITE ${PAGE} "R\"page(${html})page\"\n")
