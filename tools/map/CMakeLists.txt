talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_map_commands
    SOURCES ${sources}
    PUBLIC talus_map_editing
    PRIVATE talus_plan CLI11::CLI11 nlohmann_json::nlohmann_json)

talus_program(talus-map SOURCES Main.cpp PRIVATE talus_map_commands)
