# The answers need no build system. These targets put them under the project's warnings and linter.
foreach(exercise nim random_walk)
    file(GLOB sources CONFIGURE_DEPENDS ${exercise}/cpp/*.cpp)
    add_executable(${exercise}_example ${sources})
    nimwalk_configure(${exercise}_example)
    # A unity file would lie outside this folder, and so miss its .clang-tidy.
    set_target_properties(${exercise}_example PROPERTIES UNITY_BUILD OFF)
endforeach()
