talus_library(talus_core
    SOURCES Angle.cpp EditDistance.cpp Error.cpp Geometry.cpp Program.cpp Text.cpp
    PUBLIC fmt::fmt)
