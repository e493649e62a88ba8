talus_library(talus_scenario
    SOURCES Locate.cpp Scenario.cpp
    PUBLIC talus_mml)
target_compile_definitions(talus_scenario INTERFACE TALUS_VERSION="${PROJECT_VERSION}")
