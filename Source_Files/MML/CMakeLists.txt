talus_sources(sources)
talus_library(talus_mml
    SOURCES ${sources}
    PUBLIC talus_files
    PRIVATE pugixml::pugixml)
