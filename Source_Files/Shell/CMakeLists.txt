talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_shell
    SOURCES ${sources}
    PUBLIC talus_opengl talus_scenario talus_sound talus_survey
    PRIVATE Boost::headers imgui::imgui SDL2::SDL2 SDL2_image::SDL2_image ZLIB::ZLIB nlohmann_json::nlohmann_json)

talus_program(talus SOURCES Main.cpp PRIVATE talus_shell CLI11::CLI11)
