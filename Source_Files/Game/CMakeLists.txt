talus_sources(sources)
talus_library(talus_game
    SOURCES ${sources}
    PUBLIC talus_scenario talus_world
    PRIVATE talus_client Boost::headers nlohmann_json::nlohmann_json SDL2::SDL2 SDL2_image::SDL2_image ZLIB::ZLIB)
