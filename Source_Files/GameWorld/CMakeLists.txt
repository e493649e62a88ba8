talus_sources(sources)
talus_library(talus_world
    SOURCES ${sources}
    PUBLIC talus_mml
    PRIVATE Boost::headers)
