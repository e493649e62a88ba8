talus_sources(sources)
talus_library(talus_game
    SOURCES ${sources}
    PUBLIC talus_scenario talus_world
    PRIVATE Boost::filesystem nlohmann_json::nlohmann_json ZLIB::ZLIB)
