if(NOT NIMWALK_GRADING)
    # The check command words its report with these two.
    add_library(nimwalk_marking STATIC mark.cpp handback/feedback.cpp)
    nimwalk_configure(nimwalk_marking)
    target_link_libraries(nimwalk_marking PUBLIC nimwalk_referee)
    return()
endif()

find_package(LibArchive 3.4 REQUIRED)
find_path(NIMWALK_TOML_DIR toml++/toml.h REQUIRED)

nimwalk_module(nimwalk_marking nimwalk_referee LibArchive::LibArchive WITHOUT "^hosts/")
include(hosts/hosts.cmake)
target_include_directories(nimwalk_marking SYSTEM PRIVATE ${NIMWALK_TOML_DIR})
# toml++'s parser is slow to compile and is never hot, so its one file is built apart and unoptimised.
set_source_files_properties(toml_file.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

# assignment/GAME-NAME.toml is built in as that game's --assignment NAME.
file(GLOB assignments CONFIGURE_DEPENDS assignment/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assignments})
foreach(path IN LISTS assignments)
    file(READ ${path} text)
    string(REGEX MATCH "([a-z]+)-([a-z]+)\\.toml$" name ${path})
    string(APPEND rows "{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT assignments.inc CONTENT "@rows@" @ONLY)
target_include_directories(nimwalk_marking PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
