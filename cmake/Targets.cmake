# Gives a target the project's language level, include root and warnings.
function(nimwalk_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE
        ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
    # Fused multiply-add would make decimals differ between processors.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wno-missing-field-initializers $<$<BOOL:${NIMWALK_WERROR}>:-Werror>
        # g++ 12 sees overlaps in plain std::string operations (GCC bug 105329).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    if(target IN_LIST NIMWALK_UNOPTIMISED)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# Makes a static library of every .cpp file in or below the current folder, so that adding a file
# needs no change to the build. The other arguments are the libraries that it uses, and then
# perhaps WITHOUT and a pattern for files to leave out.
function(nimwalk_module target)
    cmake_parse_arguments(PARSE_ARGV 1 module "" WITHOUT "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    if(module_WITHOUT)
        list(FILTER sources EXCLUDE REGEX ${module_WITHOUT})
    endif()
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Position-independent code may go into a shared library, but should still be inlined.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    nimwalk_configure(${target})
    target_link_libraries(${target} PUBLIC ${module_UNPARSED_ARGUMENTS})
endfunction()
