# CPack runs this on the staged files. Debian wants manual pages compressed, and one copy of each font.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

file(GLOB pages ${share}/man/*/*)
execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)

# The links are absolute, so that they also hold where the package is only unpacked.
file(GLOB fonts RELATIVE ${share}/talus/Fonts ${share}/talus/Fonts/*.ttf)
foreach(font IN LISTS fonts)
    file(REMOVE ${share}/talus/Fonts/${font})
    file(CREATE_LINK /usr/share/fonts/truetype/dejavu/${font} ${share}/talus/Fonts/${font} SYMBOLIC)
endforeach()
