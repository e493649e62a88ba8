talus_sources(sources)
talus_library(talus_core
    SOURCES ${sources}
    PUBLIC fmt::fmt
    PRIVATE Boost::headers)
