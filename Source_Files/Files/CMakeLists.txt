talus_library(talus_files
    SOURCES Bytes.cpp Disk.cpp Encoding.cpp Forks.cpp LevelReader.cpp MapFile.cpp MapWriter.cpp Marathon1Level.cpp
        PhysicsReader.cpp ShapesReader.cpp ShapesWriter.cpp Wad.cpp
    PUBLIC talus_map
    PRIVATE Boost::filesystem ZLIB::ZLIB)
