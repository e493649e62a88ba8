talus_sources(sources)
talus_library(talus_map SOURCES ${sources} PUBLIC talus_core)
