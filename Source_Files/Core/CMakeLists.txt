talus_library(talus_core
    SOURCES Angle.cpp Error.cpp Geometry.cpp Program.cpp Text.cpp
    PUBLIC fmt::fmt)
