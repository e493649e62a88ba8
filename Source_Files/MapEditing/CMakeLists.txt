talus_sources(sources)
talus_library(talus_map_editing
    SOURCES ${sources}
    PUBLIC talus_scenario talus_world
    PRIVATE talus_map_commands glm::glm nlohmann_json::nlohmann_json)
