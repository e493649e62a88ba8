# Builds the bundled scenario, which the programs find at ../share/talus from their own folder.
set(scenario ${PROJECT_BINARY_DIR}/share/talus)
file(MAKE_DIRECTORY ${scenario}/MML)
file(GLOB recipes CONFIGURE_DEPENDS art/*.recipe art/sprites/*.sprites)
file(GLOB models CONFIGURE_DEPENDS art/sprites/*.models)
file(GLOB plans CONFIGURE_DEPENDS levels/*.plan)
file(GLOB scripts CONFIGURE_DEPENDS mml/*.mml)
foreach(script IN LISTS scripts)
    configure_file(${script} ${scenario}/MML/ COPYONLY)
endforeach()

# Most changes to the libraries relink the generator into the same bytes. This copy then keeps its date, and the art stays.
add_custom_command(
    OUTPUT talus-art.copy
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:talus-art> talus-art.copy
    DEPENDS talus-art
    VERBATIM)
add_custom_command(
    OUTPUT ${scenario}/Shapes.shpA
    COMMAND talus-art ${recipes} -o ${scenario}/Shapes.shpA
    DEPENDS talus-art.copy ${recipes} ${models}
    COMMENT "Painting the bundled textures and sprites"
    VERBATIM)
add_custom_command(
    OUTPUT ${scenario}/Images.imgA
    COMMAND talus-art --title "Angle of Repose" ${CMAKE_CURRENT_SOURCE_DIR}/art/dusk.recipe -o ${scenario}/Images.imgA
    DEPENDS talus-art.copy art/dusk.recipe
    COMMENT "Painting the menu that Aleph One shows"
    VERBATIM)
add_custom_command(
    OUTPUT ${scenario}/Map.sceA ${scenario}/Map.slopes.mml
    COMMAND talus-map build ${plans} -o ${scenario}/Map.sceA
    DEPENDS talus-map ${plans}
    COMMENT "Compiling the bundled levels"
    VERBATIM)
add_custom_target(bundled_scenario ALL DEPENDS ${scenario}/Shapes.shpA ${scenario}/Images.imgA ${scenario}/Map.sceA)
add_subdirectory(sounds)
