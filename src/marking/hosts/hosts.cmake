# Builds what code/hosts.cpp embeds, into this folder.
set(hosts ${CMAKE_CURRENT_BINARY_DIR}/hosts)

find_package(Java 11 REQUIRED COMPONENTS Development)
find_file(NIMWALK_ASM_JAR asm.jar PATHS /usr/share/java PATH_SUFFIXES objectweb-asm REQUIRED)
cmake_path(REPLACE_FILENAME NIMWALK_ASM_JAR asm-commons.jar OUTPUT_VARIABLE asm_commons_jar)
file(GLOB java_sources CONFIGURE_DEPENDS java/*.java)
set(classes ${hosts}/classes)
# Strings are joined by plain code, and the jar is not compressed, so that each JVM starts sooner.
add_custom_command(OUTPUT ${hosts}/nimwalk.jar DEPENDS ${java_sources} ${NIMWALK_ASM_JAR}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${classes}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${classes}
    COMMAND ${CMAKE_COMMAND} -E chdir ${classes} ${CMAKE_COMMAND} -E tar xf ${NIMWALK_ASM_JAR} org
    COMMAND ${CMAKE_COMMAND} -E chdir ${classes} ${CMAKE_COMMAND} -E tar xf ${asm_commons_jar} org
    COMMAND ${Java_JAVAC_EXECUTABLE} --release 11 -Xlint:all,-options -XDstringConcat=inline
            $<$<BOOL:${NIMWALK_WERROR}>:-Werror> -cp ${classes} -d ${classes} ${java_sources}
    COMMAND ${Java_JAR_EXECUTABLE} c0Mf ${hosts}/nimwalk.jar -C ${classes} .
    COMMAND_EXPAND_LISTS VERBATIM)

configure_file(hosts/host.py ${hosts}/host.py COPYONLY)

# It is linked into students' programs, so it may need neither a sanitizer nor the C++ library.
add_library(nimwalk_host OBJECT hosts/host.cpp)
nimwalk_configure(nimwalk_host)
target_compile_options(nimwalk_host PRIVATE -O2 -g0 -fPIC -fno-exceptions -fno-lto
    -fno-sanitize=all -fno-profile-arcs -U_GLIBCXX_ASSERTIONS)
add_custom_command(OUTPUT ${hosts}/host.o DEPENDS nimwalk_host $<TARGET_OBJECTS:nimwalk_host>
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:nimwalk_host> ${hosts}/host.o VERBATIM)

set(embedded ${hosts}/nimwalk.jar ${hosts}/host.py ${hosts}/host.o)
set_source_files_properties(code/hosts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS NIMWALK_HOSTS_DIR="${hosts}" OBJECT_DEPENDS "${embedded}")
