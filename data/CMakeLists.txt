# Builds the bundled scenario, which the programs find at ../share/talus from their own folder.
set(scenario ${PROJECT_BINARY_DIR}/share/talus)
file(GLOB recipes CONFIGURE_DEPENDS art/*.recipe art/sprites/*.sprites)
file(GLOB models CONFIGURE_DEPENDS art/sprites/*.models)

# compile_levels(SOURCE_FOLDER SCENARIO_FOLDER): its plans in order, its MML, and the MML that goes with the art.
function(compile_levels source folder)
    file(GLOB plans CONFIGURE_DEPENDS ${source}/*.plan)
    file(GLOB scripts CONFIGURE_DEPENDS mml/*.mml ${source}/*.mml)
    file(MAKE_DIRECTORY ${folder}/MML)
    foreach(script IN LISTS scripts)
        configure_file(${script} ${folder}/MML/ COPYONLY)
    endforeach()
    add_custom_command(
        OUTPUT ${folder}/Map.sceA ${folder}/Map.slopes.mml
        COMMAND talus-map build ${plans} -o ${folder}/Map.sceA
        DEPENDS talus-map ${plans}
        COMMENT "Compiling the levels in ${source}"
        VERBATIM)
endfunction()

compile_levels(campaign ${scenario})
# Saved games and films look for it here, and need its map to stay the same to the byte.
set(landing "${scenario}/Landing Station")
compile_levels(examples/landing ${landing})

add_custom_command(
    OUTPUT ${scenario}/Physics.phyA
    COMMAND talus-map physics ${CMAKE_CURRENT_SOURCE_DIR}/physics/Campaign.physics -o ${scenario}/Physics.phyA
    DEPENDS talus-map physics/Campaign.physics
    COMMENT "Compiling the campaign's physics"
    VERBATIM)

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
add_custom_target(bundled_scenario ALL
    DEPENDS ${scenario}/Shapes.shpA ${scenario}/Images.imgA ${scenario}/Map.sceA ${scenario}/Physics.phyA ${landing}/Map.sceA)
add_subdirectory(sounds)
