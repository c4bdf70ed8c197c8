nimwalk_module(nimwalk_referee nimwalk_nim nimwalk_walk)

set(LANGUAGES_TO ${CMAKE_CURRENT_BINARY_DIR}/languages.inc)
include(languages/embed.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${language_files})
target_include_directories(nimwalk_referee PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(nimwalk_referee SYSTEM PRIVATE ${NIMWALK_UTFCPP_DIR})
