talus_library(talus_plan
    SOURCES Compiler.cpp Ground.cpp Palette.cpp Parser.cpp Partition.cpp Statement.cpp
    PUBLIC talus_mml)
