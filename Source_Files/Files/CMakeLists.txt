talus_sources(sources)
talus_library(talus_files
    SOURCES ${sources}
    PUBLIC talus_map talus_platform
    PRIVATE Boost::headers)
talus_embed_text(talus_files ${PROJECT_SOURCE_DIR}/data/physics/Standard.physics)
