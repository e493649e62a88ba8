talus_library(talus_world
    SOURCES World.cpp WorldHash.cpp
        Collision/Contact.cpp Collision/Move.cpp Collision/Surroundings.cpp Collision/Traverse.cpp
        Mechanisms/Lights.cpp Mechanisms/Liquids.cpp Mechanisms/Panels.cpp
        Player/Player.cpp Player/Start.cpp Player/Steering.cpp
    PUBLIC talus_mml)
