talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_synthesiser
    SOURCES ${sources}
    PUBLIC talus_files
    PRIVATE talus_plan)
if(NOT MSVC)
    # Every build runs the generator, which is many times slower without optimisation.
    target_compile_options(talus_synthesiser PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

talus_program(talus-sound SOURCES Main.cpp PRIVATE talus_synthesiser)
