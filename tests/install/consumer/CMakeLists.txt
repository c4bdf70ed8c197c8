# A stranger's project. It takes nimwalk from a git URL if it is given one, or else as installed.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(NIMWALK_URL)
    include(FetchContent)
    FetchContent_Declare(nimwalk GIT_REPOSITORY ${NIMWALK_URL} GIT_TAG main)
    FetchContent_MakeAvailable(nimwalk)
else()
    find_package(nimwalk 1.0 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE nimwalk::nimwalk)

# Programs written against earlier releases.
foreach(release IN ITEMS first_release second_release)
    add_executable(${release} ${release}.cpp)
    target_link_libraries(${release} PRIVATE nimwalk::nimwalk)
endforeach()
