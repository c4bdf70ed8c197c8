# Run by CPack on the staged files. Debian wants a changelog, and wants it and the man page packed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/nimwalk/changelog
    "nimwalk (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND gzip -9n ${share}/doc/nimwalk/changelog ${share}/man/man1/nimwalk.1)
