talus_sources(sources)
talus_library(talus_plan
    SOURCES ${sources}
    PUBLIC talus_mml)
