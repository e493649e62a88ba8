file(GLOB sound_recipes CONFIGURE_DEPENDS *.recipe)
set(sounds ${PROJECT_BINARY_DIR}/share/talus/Sounds.sndA)
add_custom_command(
    OUTPUT ${sounds}
    COMMAND talus-sound ${sound_recipes} -o ${sounds}
    DEPENDS talus-sound ${sound_recipes}
    COMMENT "Synthesising the bundled sounds"
    VERBATIM)
add_custom_target(bundled_sounds ALL DEPENDS ${sounds})
add_dependencies(bundled_scenario bundled_sounds)
