talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_map_commands
    SOURCES ${sources}
    PUBLIC talus_scenario
    PRIVATE talus_plan talus_survey talus_world CLI11::CLI11 glm::glm nlohmann_json::nlohmann_json)

talus_program(talus-map SOURCES Main.cpp PRIVATE talus_map_commands)
