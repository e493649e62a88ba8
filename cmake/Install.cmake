# What `cmake --install` puts where, and CPack's two packages. The folders' names are fixed, because the programs look
# for ../share/talus from their own folder.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(documents share/doc/talus)
set(icons share/icons/hicolor/scalable/apps)

install(TARGETS talus talus-map DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/talus DESTINATION share)
install(FILES ${packaging}/talus.6 DESTINATION share/man/man6)
install(FILES ${packaging}/talus-map.1 DESTINATION share/man/man1)
install(FILES ${packaging}/talus.desktop DESTINATION share/applications)
install(FILES ${packaging}/talus.svg DESTINATION ${icons})
# The window takes its icon from there, so the build has a copy too.
configure_file(${packaging}/talus.svg ${PROJECT_BINARY_DIR}/${icons}/talus.svg COPYONLY)

# The manual keeps the checkout's layout, so that its links to the examples and the tables still lead to them.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE ${packaging}/copyright DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})
install(DIRECTORY data DESTINATION ${documents} PATTERN CMakeLists.txt EXCLUDE PATTERN *.zip EXCLUDE)

# The fonts and the libraries that are compiled in ask for their notices to go with each copy.
foreach(package fonts-dejavu-core libcli11-dev libfmt-dev libglm-dev libimgui-dev nlohmann-json3-dev)
    set(notice /usr/share/doc/${package}/copyright)
    if(EXISTS ${notice})
        install(FILES ${notice} DESTINATION ${documents}/licences RENAME ${package}.txt)
    else()
        install(CODE "message(WARNING \"${notice} is missing. Add that licence before you pass this copy on.\")")
    endif()
endforeach()

if(TARGET talus-tests)
    foreach(part Plays HasManualPagesThatMatchTheHelp)
        add_test(NAME Installed.${part} COMMAND ${packaging}/test.sh ${PROJECT_BINARY_DIR} ${part})
        # Each installation writes the build's list of installed files.
        set_tests_properties(Installed.${part} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
    endforeach()
endif()

set(CPACK_GENERATOR TGZ)
find_program(TALUS_SHLIBDEPS dpkg-shlibdeps)
if(TALUS_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME talus)
set(CPACK_PACKAGE_CONTACT "The Talus maintainers" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game engine for Marathon maps, with sloped floors and ceilings")
set(CPACK_PACKAGE_DESCRIPTION "Talus plays the maps of Marathon, Marathon 2 and Infinity, and gives them
slopes. It comes with a campaign of its own, a slope editor, and talus-map,
which builds, checks and releases maps.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER talus-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/ForDebian.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: the fonts, and the drivers that SDL loads once it runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, libglx-mesa0")
include(CPack)
