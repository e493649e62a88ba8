talus_library(talus_map
    SOURCES Junction.cpp Level.cpp LevelBuilder.cpp PlatformPlacement.cpp PolygonTree.cpp Polynomial.cpp Surface.cpp SurfaceShape.cpp
    PUBLIC talus_core)
