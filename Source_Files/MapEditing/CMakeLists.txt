talus_sources(sources)
talus_library(talus_map_editing
    SOURCES ${sources}
    PUBLIC talus_scenario talus_world
    PRIVATE glm::glm)
