talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_synthesiser
    SOURCES ${sources}
    PUBLIC talus_files
    PRIVATE talus_plan Boost::headers ${SNDFILE_LIBRARY})
target_include_directories(talus_synthesiser SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
if(NOT MSVC)
    # Every build runs the generator, which is many times slower without optimisation.
    target_compile_options(talus_synthesiser PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

talus_program(talus-sound SOURCES Main.cpp PRIVATE talus_synthesiser)
