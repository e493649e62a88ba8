talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_shell
    SOURCES ${sources}
    PUBLIC talus_editor
    PRIVATE SDL2::SDL2)

talus_program(talus SOURCES Main.cpp PRIVATE talus_shell CLI11::CLI11)
