include(CMakePackageConfigHelpers)

# scripts/run builds the program alone, so an install first builds whatever else it needs.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET COMMAND \"${CMAKE_COMMAND}\"
    --build \"${PROJECT_BINARY_DIR}\" --target nimwalk nimwalk_library nimwalk_manual)")

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nimwalk)
set(data ${CMAKE_INSTALL_DATADIR})
write_basic_package_version_file(nimwalkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS nimwalk)
install(TARGETS nimwalk_library EXPORT nimwalkTargets)
install(EXPORT nimwalkTargets NAMESPACE nimwalk:: DESTINATION ${config_folder})
install(FILES cmake/nimwalkConfig.cmake ${PROJECT_BINARY_DIR}/nimwalkConfigVersion.cmake
        DESTINATION ${config_folder})
install(DIRECTORY include/nimwalk TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/manual/nimwalk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/manual/nimwalk.bash RENAME nimwalk
        DESTINATION ${data}/bash-completion/completions)
# Debian's zsh looks in the first folder under /usr, and in the second under /usr/local.
install(CODE "set(zsh_folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\" AND EXISTS /etc/debian_version)
        set(zsh_folder vendor-completions)
    endif()
    file(INSTALL \"${PROJECT_BINARY_DIR}/manual/_nimwalk\"
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${zsh_folder}\")")
install(FILES README.md TYPE DOC)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/build/nimwalk.html OPTIONAL DESTINATION ${data}/nimwalk)
