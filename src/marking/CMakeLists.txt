if(NOT NIMWALK_GRADING)
    # The check command words its report with these.
    add_library(nimwalk_marking STATIC findings_json.cpp mark.cpp marked.cpp
        handback/evidence.cpp handback/feedback.cpp handback/report_json.cpp)
    target_include_directories(nimwalk_marking SYSTEM PRIVATE ${NIMWALK_UTFCPP_DIR})
    nimwalk_configure(nimwalk_marking)
    target_link_libraries(nimwalk_marking PUBLIC nimwalk_referee)
    return()
endif()

find_package(LibArchive 3.4 REQUIRED)
find_path(NIMWALK_TOML_DIR toml++/toml.h REQUIRED)

nimwalk_module(nimwalk_marking nimwalk_referee LibArchive::LibArchive WITHOUT "^hosts/")
include(hosts/hosts.cmake)
target_include_directories(nimwalk_marking SYSTEM PRIVATE ${NIMWALK_TOML_DIR} ${NIMWALK_UTFCPP_DIR})
# toml++'s parser is slow to compile and is never hot, so its one file is built apart and unoptimised.
set_source_files_properties(toml_file.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

include(assignment/built_in.cmake)
include(handback/class_page.cmake)
target_include_directories(nimwalk_marking PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
