talus_sources(sources)
talus_library(talus_survey
    SOURCES ${sources}
    PUBLIC talus_world)
