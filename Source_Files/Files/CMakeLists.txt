talus_library(talus_files
    SOURCES Bytes.cpp Disk.cpp Encoding.cpp Forks.cpp ShapesReader.cpp ShapesWriter.cpp
    PUBLIC talus_core
    PRIVATE Boost::filesystem ZLIB::ZLIB)
