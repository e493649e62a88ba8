include(../common/Generator.cmake)
talus_sources(sources EXCEPT "^/Main.cpp")
talus_library(talus_synthesiser
    SOURCES ${sources}
    PUBLIC talus_files
    PRIVATE Boost::headers ${SNDFILE_LIBRARY})
target_include_directories(talus_synthesiser SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
talus_optimise_generator(talus_synthesiser)

talus_program(talus-sound SOURCES Main.cpp PRIVATE talus_synthesiser)
