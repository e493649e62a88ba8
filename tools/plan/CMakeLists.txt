talus_library(talus_plan
    SOURCES Compiler.cpp Ground.cpp Machinery.cpp Palette.cpp Parser.cpp Partition.cpp Shapes.cpp Statement.cpp
    PUBLIC talus_mml)
