talus_library(talus_shell
    SOURCES Batch.cpp Controls.cpp Game.cpp Play.cpp Png.cpp Script.cpp Trace.cpp Window.cpp
    PUBLIC talus_opengl talus_scenario
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)

talus_program(talus SOURCES Main.cpp PRIVATE talus_shell CLI11::CLI11)
