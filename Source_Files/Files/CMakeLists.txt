talus_sources(sources)
talus_library(talus_files
    SOURCES ${sources}
    PUBLIC talus_map
    PRIVATE Boost::filesystem ZLIB::ZLIB)
