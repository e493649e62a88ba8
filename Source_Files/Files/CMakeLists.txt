find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)

talus_sources(sources)
talus_library(talus_files
    SOURCES ${sources}
    PUBLIC talus_map talus_platform
    PRIVATE ${SNDFILE_LIBRARY})
target_include_directories(talus_files SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
talus_embed_text(talus_files ${PROJECT_SOURCE_DIR}/data/physics/Standard.physics)
