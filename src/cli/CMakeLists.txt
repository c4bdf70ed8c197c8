find_package(CLI11 2.1 REQUIRED)

# CLI11 is slow to compile and is never hot, so its one file is built apart and unoptimised.
add_library(nimwalk_flags OBJECT frame/command_line.cpp)
nimwalk_configure(nimwalk_flags)
target_link_libraries(nimwalk_flags PRIVATE CLI11::CLI11 nimwalk_base)
target_compile_options(nimwalk_flags PRIVATE -O0)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|command_line)\\.cpp$")
if(NOT NIMWALK_GRADING)
    list(FILTER sources EXCLUDE REGEX "/(review/.*|referee/(assignment.*|grad.*|replay.*))\\.cpp$")
endif()
add_library(nimwalk_cli STATIC ${sources} $<TARGET_OBJECTS:nimwalk_flags>)
nimwalk_configure(nimwalk_cli)
target_link_libraries(nimwalk_cli PUBLIC nimwalk_marking)
if(NIMWALK_GRADING)
    pkg_check_modules(NIMWALK_EVENT REQUIRED IMPORTED_TARGET libevent_core>=2.1 libevent_extra)
    target_link_libraries(nimwalk_cli PRIVATE PkgConfig::NIMWALK_EVENT)
endif()
target_compile_definitions(nimwalk_cli PRIVATE NIMWALK_VERSION="${PROJECT_VERSION}"
    NIMWALK_GRADING=$<BOOL:${NIMWALK_GRADING}>)

add_executable(nimwalk main.cpp)
nimwalk_configure(nimwalk)
target_link_libraries(nimwalk PRIVATE nimwalk_cli)
set_target_properties(nimwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
