talus_sources(sources)
talus_library(talus_scenario
    SOURCES ${sources}
    PUBLIC talus_mml)
target_compile_definitions(talus_scenario INTERFACE TALUS_VERSION="${PROJECT_VERSION}")
