# What scripts/package hands out: one static file, and a .deb.

# The modules are named as files, so that they bring none of their shared libraries along.
add_executable(nimwalk_static EXCLUDE_FROM_ALL src/cli/main.cpp)
nimwalk_configure(nimwalk_static)
foreach(module cli marking referee nim walk base)
    target_link_libraries(nimwalk_static PRIVATE $<TARGET_FILE:nimwalk_${module}>)
    add_dependencies(nimwalk_static nimwalk_${module})
endforeach()
# Dropping unused code keeps out libarchive's other writers, one of which needs libxml2.
target_link_libraries(nimwalk_static PRIVATE
    -static -s -Wl,--gc-sections event_extra event_core archive nettle acl lzma zstd lz4 bz2 z gmpxx gmp)
set_target_properties(nimwalk_static PROPERTIES
    OUTPUT_NAME nimwalk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dist)

set(CPACK_GENERATOR DEB)
# scripts/package gives CPACK_PACKAGE_CONTACT.
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Plays two classroom games, solves them exactly under any usual rules,\nand checks students' programs against those rules.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, universal-ctags")
# The first three build students' programs. Only a program that links the library needs the rest.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "default-jdk-headless, g++, python3, libfmt-dev, libgmp-dev, libhwy-dev, pkg-config")
include(CPack)
