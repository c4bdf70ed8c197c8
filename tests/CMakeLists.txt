find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
nimwalk_configure(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC
    nimwalk_cli GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json util)
target_compile_definitions(test_support PUBLIC
    NIMWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" NIMWALK_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Optimising the tests would take longer than running them.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support PRIVATE
    <gmock/gmock.h> <gtest/gtest.h> <nlohmann/json.hpp>)

# Makes one test program of every *_test.cpp file in or below the current folder. Each test gets a
# process, except that TOGETHER may name a family of tests too many and too brief to be worth one.
function(nimwalk_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" TOGETHER "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${target} ${sources})
    nimwalk_configure(${target})
    target_link_libraries(${target} PRIVATE test_support)
    target_precompile_headers(${target} REUSE_FROM test_support)
    add_dependencies(${target} nimwalk)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         TEST_FILTER -${tests_TOGETHER}/* PROPERTIES TIMEOUT 300)
    if(tests_TOGETHER)
        add_test(NAME ${tests_TOGETHER} COMMAND ${target} --gtest_filter=${tests_TOGETHER}/*)
        set_tests_properties(${tests_TOGETHER} PROPERTIES
            TIMEOUT 300 FAIL_REGULAR_EXPRESSION "Running 0 tests")
    endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
