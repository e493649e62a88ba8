file(GLOB sound_recipes CONFIGURE_DEPENDS *.recipe)
file(GLOB scores CONFIGURE_DEPENDS music/*.score)
set(scenario ${PROJECT_BINARY_DIR}/share/talus)
file(MAKE_DIRECTORY ${scenario}/Tracks)

# Most changes to the libraries relink the generator into the same bytes. This copy then keeps its date, and the sounds stay.
add_custom_command(
    OUTPUT talus-sound.copy
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:talus-sound> talus-sound.copy
    DEPENDS talus-sound
    VERBATIM)
add_custom_command(
    OUTPUT ${scenario}/Sounds.sndA
    COMMAND talus-sound ${sound_recipes} -o ${scenario}/Sounds.sndA
    DEPENDS talus-sound.copy ${sound_recipes}
    COMMENT "Synthesising the bundled sounds"
    VERBATIM)
foreach(score IN LISTS scores)
    get_filename_component(name ${score} NAME_WE)
    list(APPEND tracks ${scenario}/Tracks/${name}.ogg)
    add_custom_command(
        OUTPUT ${scenario}/Tracks/${name}.ogg
        COMMAND talus-sound ${score} -o ${scenario}/Tracks/${name}.ogg
        DEPENDS talus-sound.copy ${score}
        COMMENT "Playing ${name}.score"
        VERBATIM)
endforeach()
add_custom_target(bundled_sounds ALL DEPENDS ${scenario}/Sounds.sndA ${tracks})
add_dependencies(bundled_scenario bundled_sounds)
