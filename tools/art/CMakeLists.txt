find_package(Threads REQUIRED)

talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_art
    SOURCES ${sources}
    PUBLIC talus_files talus_plan
    PRIVATE Threads::Threads)
if(NOT MSVC)
    # Every build runs the generator, which is many times slower without optimisation.
    target_compile_options(talus_art PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

talus_program(talus-art SOURCES Main.cpp PRIVATE talus_art)
