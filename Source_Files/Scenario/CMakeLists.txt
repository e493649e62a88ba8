talus_library(talus_scenario
    SOURCES Scenario.cpp
    PUBLIC talus_mml)
