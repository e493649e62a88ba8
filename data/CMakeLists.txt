# Builds the bundled scenario, which the programs find at ../share/talus from their own folder.
set(scenario ${PROJECT_BINARY_DIR}/share/talus)
file(GLOB recipes CONFIGURE_DEPENDS art/*.recipe art/sprites/*.sprites)
file(GLOB models CONFIGURE_DEPENDS art/sprites/*.models)

# copy_mml(SOURCE_FOLDER SCENARIO_FOLDER): the scenario's own MML, and that which goes with the art.
function(copy_mml source folder)
    file(GLOB scripts CONFIGURE_DEPENDS mml/*.mml ${source}/*.mml)
    file(MAKE_DIRECTORY ${folder}/MML)
    foreach(script IN LISTS scripts)
        configure_file(${script} ${folder}/MML/ COPYONLY)
    endforeach()
endfunction()

# compile_plans(SOURCE_FOLDER MAP_FOLDER): in the order of their names.
function(compile_plans source folder)
    file(GLOB plans CONFIGURE_DEPENDS ${source}/*.plan)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(
        OUTPUT ${folder}/Map.sceA ${folder}/Map.slopes.mml
        COMMAND talus-map build ${plans} -o ${folder}/Map.sceA
        DEPENDS talus-map ${plans}
        COMMENT "Compiling the levels in ${source}"
        VERBATIM)
endfunction()

set(uncut ${CMAKE_CURRENT_BINARY_DIR}/uncut)
copy_mml(campaign ${scenario})
compile_plans(campaign ${uncut})
# It warns of every line that stays shut to older engines, though the exit needs none of them. So its messages go to a
# log; and if it fails, it is run again to show why.
set(cut_stairs $<TARGET_FILE:talus-map> stairs ${uncut}/Map.sceA --level 0 --step 0.3 -o ${scenario}/Map.sceA)
add_custom_command(
    OUTPUT ${scenario}/Map.sceA ${scenario}/Map.slopes.mml
    COMMAND ${cut_stairs} > stairs.log 2>&1 || ${cut_stairs}
    DEPENDS talus-map ${uncut}/Map.sceA ${uncut}/Map.slopes.mml
    COMMENT "Cutting the first level's ramps into stairs for Aleph One"
    VERBATIM)

# Saved games and films of version 1 need this. It never changes: docs/saves.md says what it holds.
configure_file(Release1.zip ${scenario}/ COPYONLY)

set(landing "${scenario}/Landing Station")
copy_mml(examples/landing ${landing})
compile_plans(examples/landing ${landing})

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
