find_package(Java 11 REQUIRED COMPONENTS Development Runtime)
# The system's own, since a version manager's shim takes longer to start than a game to play.
find_program(NIMWALK_PYTHON python3 HINTS /usr/bin REQUIRED)

# The tests start these thousands of times, and they crash on request, so they are never sanitized.
foreach(name student handout)
    add_executable(referee_${name} students/${name}.cpp)
    nimwalk_configure(referee_${name})
    target_compile_options(referee_${name} PRIVATE -O0 -fno-sanitize=all)
    target_link_options(referee_${name} PRIVATE -fno-sanitize=all -static-libstdc++)
endforeach()

add_custom_command(OUTPUT Student.class DEPENDS students/Student.java
    COMMAND ${Java_JAVAC_EXECUTABLE} -d . ${CMAKE_CURRENT_SOURCE_DIR}/students/Student.java)
add_custom_target(referee_java_student DEPENDS Student.class)

nimwalk_tests(referee_tests)
add_dependencies(referee_tests referee_student referee_handout referee_java_student)
file(CONFIGURE OUTPUT referee_paths.hpp CONTENT [[
#pragma once
constexpr const char* python_program = "@NIMWALK_PYTHON@";
constexpr const char* java_program = "@Java_JAVA_EXECUTABLE@";
constexpr const char* built_students = "@CMAKE_CURRENT_BINARY_DIR@";
constexpr const char* written_students = "@CMAKE_CURRENT_SOURCE_DIR@/students";
]] @ONLY)
target_include_directories(referee_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
