include(../common/Generator.cmake)
find_package(Threads REQUIRED)

talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_art
    SOURCES ${sources}
    PUBLIC talus_files glm::glm
    PRIVATE Threads::Threads)
talus_optimise_generator(talus_art)

talus_program(talus-art SOURCES Main.cpp PRIVATE talus_art)
