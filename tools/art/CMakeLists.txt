find_package(Threads REQUIRED)

talus_library(talus_art
    SOURCES Cliffs.cpp Ducts.cpp Fittings.cpp Fixtures.cpp Flesh.cpp Frozen.cpp
        Generate.cpp Grid.cpp Ground.cpp Heavens.cpp Land.cpp Lettering.cpp Lighting.cpp
        Liquids.cpp Masonry.cpp Materials.cpp Noise.cpp Organic.cpp Palette.cpp Plating.cpp Recipe.cpp Shape.cpp
        Screens.cpp Sea.cpp Skies.cpp Surface.cpp Weathering.cpp Works.cpp
        sprites/ModelReader.cpp sprites/Photograph.cpp sprites/PoseReader.cpp sprites/Posing.cpp sprites/Ramps.cpp
        sprites/Shading.cpp sprites/SheetReader.cpp sprites/Solid.cpp sprites/SpriteCollection.cpp sprites/Words.cpp
    PUBLIC talus_files talus_plan
    PRIVATE Threads::Threads)
if(NOT MSVC)
    # Every build runs the generator, which is many times slower without optimisation.
    target_compile_options(talus_art PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

talus_program(talus-art SOURCES Main.cpp PRIVATE talus_art)
